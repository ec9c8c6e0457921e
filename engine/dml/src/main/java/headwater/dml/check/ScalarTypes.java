package headwater.dml.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.syntax.Expression;
import headwater.dml.syntax.TypeSyntax;
import headwater.dml.syntax.Word;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.Span;
import headwater.dml.text.Suggestions;
import headwater.dml.type.DateFormat;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Literals;
import headwater.dml.type.MomentType;
import headwater.dml.type.RealType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.value.DecimalRegister;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves one type that starts with a type word, such as {@code decimal("|".2, zerofill)}. */
final class ScalarTypes {
    static final List<String> WORDS = List.of(
            "string",
            "decimal",
            "date",
            "datetime",
            "integer",
            "real",
            "void",
            "int",
            "long",
            "short",
            "char",
            "float",
            "double");

    private static final int LARGEST_SCALE = 1000;

    private final Checker checker;
    private final TypeSyntax.Simple syntax;
    private final Prefixes prefixes;
    private final @Nullable EarlierFields visible;

    /** The options that nothing has taken yet. */
    private final Map<String, Expression.Argument> options = new LinkedHashMap<>();

    private final List<String> knownOptions = new ArrayList<>();
    private @Nullable Expression impliedScale;

    ScalarTypes(Checker checker, TypeSyntax.Simple syntax, Prefixes prefixes, @Nullable EarlierFields visible) {
        this.checker = checker;
        this.syntax = syntax;
        this.prefixes = prefixes;
        this.visible = visible;
    }

    static Encoding encoding(String name, Span span) {
        Encoding encoding = Encoding.named(name);
        if (encoding == null) {
            throw span.invalid("there is no character set '" + name + "'");
        }
        return encoding;
    }

    static byte[] encode(String literal, Encoding encoding, Span span) {
        byte[] bytes = Literals.encode(literal, encoding);
        if (bytes == null) {
            throw span.invalid("this has a character that " + encoding.name() + " lacks");
        }
        return bytes;
    }

    Type resolve() {
        checkShape();
        Type type = switch (syntax.name()) {
            case "string" -> string(encodingOption());
            case "void" -> string(Encoding.BYTES);
            case "decimal" -> decimal();
            case "date", "datetime" -> moment();
            case "integer" -> integer(size("1, 2, 4 or 8", 1));
            case "real" -> real(size("4 or 8", 4));
            case "char" -> integer(1);
            case "short" -> integer(2);
            case "int" -> integer(4);
            case "long" -> integer(8);
            default -> real(syntax.name().equals("float") ? 4 : 8);
        };
        for (Map.Entry<String, Expression.Argument> option : options.entrySet()) {
            Word name = option.getValue().name();
            Span span = name != null ? name.span() : option.getValue().value().span();
            String problem = syntax.name() + " has no option '" + option.getKey() + "'";
            String hint = Suggestions.hint(option.getKey(), knownOptions);
            if (!hint.isEmpty()) {
                throw span.invalid(problem + hint);
            }
            checker.host.warn(new Diagnostic(span.place(), problem + ", so it has no effect"));
        }
        return type;
    }

    private void checkShape() {
        String word = syntax.name();
        List<TypeSyntax.Parentheses> parentheses = syntax.parentheses();
        int fewest = WORDS.indexOf(word) <= WORDS.indexOf("void") ? 1 : 0;
        int most = word.startsWith("date") ? 2 : fewest;
        if (parentheses.size() < fewest) {
            String example = word.startsWith("date")
                    ? "\"YYYY-MM-DD\""
                    : word.equals("integer") || word.equals("real") ? "8" : "\",\"";
            throw syntax.span()
                    .invalid("expected parentheses after '" + word + "', as in " + word + "(" + example + ")");
        }
        if (parentheses.size() > most) {
            throw parentheses
                    .get(most)
                    .span()
                    .invalid("'" + word + "' takes no " + (most == 0 ? "" : "more ") + "parentheses");
        }
        for (Word prefix : syntax.prefixes()) {
            if ((prefix.text().equals("packed") || prefix.text().equals("zoned")) && !word.equals("decimal")) {
                throw prefix.span().invalid("only a decimal can be " + prefix.text());
            }
        }
        for (TypeSyntax.Parentheses group : parentheses) {
            if (group.scale() != null && !word.equals("decimal")) {
                throw group.scale().span().invalid("only a decimal has digits after the point");
            }
            for (Expression.Argument option : group.options()) {
                addOption(option);
            }
        }
    }

    private void addOption(Expression.Argument option) {
        Expression value = option.value();
        if (option.name() != null) {
            options.put(option.name().text(), option);
        } else if (value instanceof Expression.Name name && checker.definitions.global(name.name()) == null) {
            options.put(name.name(), option);
        } else if (syntax.name().equals("decimal") && impliedScale == null) {
            impliedScale = value;
        } else {
            throw value.span().invalid("expected the name of an option");
        }
    }

    private @Nullable Expression option(String name) {
        knownOptions.add(name);
        Expression.Argument option = options.remove(name);
        if (option != null && option.name() == null) {
            throw option.value().span().invalid("expected '=' and a value after '" + name + "'");
        }
        return option == null ? null : option.value();
    }

    private boolean flag(String name) {
        knownOptions.add(name);
        Expression.Argument option = options.remove(name);
        return option != null && (option.name() == null || checker.constants.integer(option.value(), 0, 1, name) == 1);
    }

    private Encoding encodingOption() {
        Expression name = option("charset");
        return name == null ? prefixes.encoding() : encoding(checker.constants.text(name, "charset"), name.span());
    }

    private int maximumLength(Encoding encoding) {
        Expression length = option("maximum_length");
        return length == null
                ? Extent.UNLIMITED
                : encoding.unit() * checker.constants.integer(length, 0, Extent.LARGEST, "maximum_length");
    }

    private TypeSyntax.Written first() {
        return syntax.parentheses().get(0).size();
    }

    private Extent extent(TypeSyntax.Written size, Encoding encoding) {
        return checker.types.extent(size, prefixes, encoding, visible);
    }

    private int size(String allowed, int smallest) {
        int size = checker.constants.integer(first().expression(), 0, Integer.MAX_VALUE, "a size");
        if (size < smallest || size > 8 || Integer.bitCount(size) != 1) {
            throw first().whole()
                    .invalid("the size of " + (smallest == 1 ? "an integer" : "a real") + " is " + allowed + " bytes");
        }
        return size;
    }

    private Type string(Encoding encoding) {
        return new StringType(extent(first(), encoding), encoding, maximumLength(encoding));
    }

    private Type real(int size) {
        return new RealType(size, prefixes.ibm() ? !prefixes.saysLittleEndian() : prefixes.bigEndian(), prefixes.ibm());
    }

    private Type integer(int size) {
        Expression scale = option("scale");
        boolean unsigned = flag("unsigned") || prefixes.unsigned();
        if (scale == null) {
            return new IntegerType(size, !unsigned, prefixes.bigEndian());
        }
        Set<DecimalType.Option> set = EnumSet.noneOf(DecimalType.Option.class);
        if (unsigned) {
            set.add(DecimalType.Option.UNSIGNED);
        }
        if (prefixes.bigEndian()) {
            set.add(DecimalType.Option.BIG_ENDIAN);
        }
        int digits = checker.constants.integer(scale, 0, DecimalRegister.LARGEST_SMALL_SCALE, "scale");
        return new DecimalType(
                Extent.fixed(size), Encoding.UTF_8, DecimalType.Storage.BINARY, digits, 0, Extent.UNLIMITED, set);
    }

    private Type decimal() {
        Encoding encoding = encodingOption();
        TypeSyntax.Written size = first();
        Word written = syntax.parentheses().get(0).scale();
        int point = size.expression() instanceof Expression.NumberLiteral
                ? size.whole().text().indexOf('.')
                : -1;
        if (point > 0) {
            // The lexer reads the 9.2 of decimal(9.2) as one number.
            Span whole = size.whole();
            Span digits = new Span(whole.source(), whole.from(), whole.from() + point);
            written = new Word(whole.text().substring(point + 1), whole);
            size = new TypeSyntax.Written(new Expression.NumberLiteral(digits), digits);
        }
        int scale = scale(written);
        Set<DecimalType.Option> set = EnumSet.noneOf(DecimalType.Option.class);
        for (DecimalType.Option option : DecimalType.Option.values()) {
            if (option != DecimalType.Option.BIG_ENDIAN && flag(option.name().toLowerCase(Locale.ROOT))) {
                set.add(option);
            }
        }
        if (prefixes.unsigned()) {
            set.add(DecimalType.Option.UNSIGNED);
        }
        if (flag("packed") || prefixes.packed()) {
            return packed(size, encoding, Math.max(0, scale), set);
        }
        Extent extent = extent(size, encoding);
        int maximumLength = maximumLength(encoding);
        if (flag("zoned") || prefixes.zoned()) {
            if (extent.size() == 0 || encoding.unit() != 1) {
                throw size.whole().invalid("a zoned decimal needs a fixed size, and a character set of single bytes");
            }
            return new DecimalType(
                    extent, encoding, DecimalType.Storage.ZONED, Math.max(0, scale), 0, Extent.UNLIMITED, set);
        }
        DecimalType.Storage storage =
                impliedScale != null && scale > 0 ? DecimalType.Storage.IMPLIED_POINT : DecimalType.Storage.TEXT;
        return new DecimalType(extent, encoding, storage, scale, 0, maximumLength, set);
    }

    private int scale(@Nullable Word written) {
        if (written == null) {
            return impliedScale == null
                    ? DecimalType.FREE
                    : checker.constants.integer(impliedScale, 0, LARGEST_SCALE, "the scale");
        }
        String digits = written.text();
        if (impliedScale != null || digits.length() > 3 || !Character.isDigit(digits.charAt(digits.length() - 1))) {
            throw written.span().invalid("expected one scale, of at most three digits");
        }
        return Integer.parseInt(digits);
    }

    private Type packed(TypeSyntax.Written size, Encoding encoding, int scale, Set<DecimalType.Option> set) {
        int digits = checker.constants.integer(size.expression(), 1, LARGEST_SCALE, "the number of digits");
        boolean stripped = set.contains(DecimalType.Option.STRIPPED);
        if (stripped) {
            set.add(DecimalType.Option.UNSIGNED);
        }
        Extent extent = Extent.fixed(stripped ? (digits + 1) / 2 : digits / 2 + 1);
        return new DecimalType(extent, encoding, DecimalType.Storage.PACKED, scale, digits, Extent.UNLIMITED, set);
    }

    private Type moment() {
        Expression pattern = first().expression();
        if (pattern instanceof Expression.TypeOperand) {
            Extent size = extent(first(), Encoding.UTF_8);
            if (syntax.name().equals("date")
                    && syntax.parentheses().size() == 1
                    && size.prefix() instanceof IntegerType days) {
                return MomentType.binary(days);
            }
            throw pattern.span().invalid("expected a format; only a date can be stored as an integer, as in date(int)");
        }
        Encoding encoding = encodingOption();
        Expression century = option("century");
        int firstYear = century != null
                ? checker.constants.integer(century, 1, 9900, "century")
                : checker.host.century().orElse(DateFormat.NO_CENTURY);
        String text = checker.constants.text(pattern, "a date's format");
        DateFormat format = new DateFormat(text, firstYear);
        boolean isDatetime = syntax.name().equals("datetime");
        if (!format.hasCodes()) {
            throw pattern.span()
                    .invalid(
                            "expected a format such as \"YYYY-MM-DD\"; a delimiter goes in a second pair of parentheses");
        }
        if (format.hasTime() && !isDatetime) {
            throw pattern.span().invalid("this format has a time of day, so the type must be datetime");
        }
        int width = encode(text, encoding, pattern.span()).length
                + (format.width() - text.getBytes(UTF_8).length) * encoding.unit();
        Extent extent = syntax.parentheses().size() > 1
                ? extent(syntax.parentheses().get(1).size(), encoding)
                : Extent.fixed(width);
        return new MomentType(format, isDatetime, extent, encoding);
    }
}
