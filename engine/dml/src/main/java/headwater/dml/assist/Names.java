package headwater.dml.assist;

import headwater.dml.assist.Completion.Item;
import headwater.dml.assist.Completion.Kind;
import headwater.dml.check.Checker;
import headwater.dml.check.FunctionPage;
import headwater.dml.host.Observer;
import headwater.dml.outline.RuleOutline;
import headwater.dml.outline.Tokens;
import headwater.dml.syntax.Lexeme;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that are in sight in one function, and the types of the paths that start with them. */
final class Names {
    static final Map<String, FunctionPage> BUILT_INS = FunctionPage.all();

    private static final int LONGEST_PATH = 100;

    private final Tokens tokens;
    private final Analysis analysis;
    private final Map<String, Type> variables;

    /** In an expression, the record whose fields are bare names. */
    private final @Nullable Type bare;

    Names(Tokens tokens, Analysis analysis, String function) {
        this.tokens = tokens;
        this.analysis = analysis;
        variables = analysis.variablesOf(function);
        bare = function.isEmpty() ? variables.get("in") : null;
    }

    /** Empty outside any function. */
    static String functionAt(Tokens tokens, int caret) {
        return new RuleOutline(tokens)
                .functions().stream()
                        .filter(function -> function.whole().touches(caret))
                        .map(RuleOutline.Body::name)
                        .findFirst()
                        .orElse("");
    }

    static Stream<Item> fieldsOf(String prefix, @Nullable Type type) {
        return type instanceof RecordType record
                ? record.fields().stream()
                        .map(field -> new Item(prefix + field.name(), Kind.FIELD, Help.brief(field.type()), ""))
                : Stream.empty();
    }

    /** @param withPaths whether to offer the fields of variables too, as in {@code in.amount} */
    Stream<Item> all(boolean withPaths) {
        List<Stream<Item>> groups = new ArrayList<>();
        groups.add(fieldsOf("", bare));
        variables.forEach((name, type) -> {
            groups.add(Stream.of(new Item(name, Kind.VARIABLE, Help.brief(type), "")));
            if (withPaths && bare == null) {
                groups.add(fieldsOf(name + ".", type));
            }
        });
        if (variables.isEmpty()) {
            groups.add(analysis.declaredFields()
                    .map(field -> new Item(field.word().text(), Kind.FIELD, Help.brief(field.type()), "")));
        }
        groups.add(analysis.definitions().entrySet().stream()
                .map(function -> new Item(
                        function.getKey(),
                        Kind.FUNCTION,
                        "(" + String.join(", ", function.getValue().parameters()) + ")",
                        "")));
        groups.add(analysis.globals().entrySet().stream()
                .map(global -> new Item(
                        global.getKey(),
                        global.getValue().role() == Observer.Role.TYPE ? Kind.TYPE : Kind.VARIABLE,
                        Help.brief(global.getValue().type()),
                        "")));
        groups.add(Checker.typeWords().stream().map(word -> new Item(word, Kind.TYPE, "type", "")));
        groups.add(Lexeme.keywords().stream().map(word -> new Item(word, Kind.KEYWORD, "", "")));
        groups.add(BUILT_INS.values().stream()
                .map(page -> new Item(
                        page.name(),
                        Kind.FUNCTION,
                        page.signatures().get(0).substring(page.name().length()),
                        page.description())));
        return groups.stream().flatMap(group -> group);
    }

    /** The type of the path, such as {@code in.items[0]} or {@code lookup("Rates", day)}, that ends with a word. */
    @Nullable
    Type typeOf(int last) {
        return typeOf(last, LONGEST_PATH);
    }

    private @Nullable Type typeOf(int last, int steps) {
        int open = tokens.partner(last);
        if (steps == 0) {
            return null;
        }
        if (tokens.is(last, "]") && open >= 0) {
            return typeOf(open - 1, steps - 1) instanceof VectorType vector ? vector.element() : null;
        }
        if (tokens.is(last, ")") && open >= 0) {
            return tokens.word(open - 1).startsWith("lookup") ? lookedUp(open, last) : global(tokens.word(open - 1));
        }
        String name = tokens.word(last);
        if (tokens.is(last - 1, ".")) {
            return fieldOf(typeOf(last - 2, steps - 1), name);
        }
        Type field = fieldOf(bare, name);
        return field != null ? field : variables.containsKey(name) ? variables.get(name) : global(name);
    }

    private @Nullable Type lookedUp(int open, int close) {
        for (int index = open + 1; index < close; index++) {
            String word = tokens.word(index);
            if (tokens.kind(index) == Lexeme.Kind.STRING && word.length() > 1) {
                return analysis.lookups().get(word.substring(1, word.length() - 1));
            }
        }
        return null;
    }

    private @Nullable Type global(String name) {
        Analysis.Meaning meaning = analysis.globals().get(name);
        return meaning == null ? null : meaning.type();
    }

    private static @Nullable Type fieldOf(@Nullable Type type, String name) {
        return type instanceof RecordType record && record.indexOf(name) >= 0
                ? record.field(record.indexOf(name)).type()
                : null;
    }
}
