package headwater.graph.component;

import headwater.dml.text.Suggestions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a parameter holds, which decides its editor and how its value is read. */
public sealed interface Kind {

    /** Whether the value is DML, in which parameters are replaced so that text stays text. */
    default boolean isDml() {
        return this instanceof Key || this instanceof Expression || this instanceof Transform || this instanceof Code;
    }

    /** What is wrong with a value whose parameters have been replaced, if anything. DML is judged by its own checker. */
    default @Nullable String objection(String value) {
        return null;
    }

    private static String expected(String what, String value) {
        return "expected " + what + ", not \"" + value + "\"";
    }

    record Text() implements Kind {}

    /** A file; with {@code several}, one a line, each of which may be a wildcard. */
    record Path(boolean several) implements Kind {
        @Override
        public @Nullable String objection(String value) {
            if (value.isBlank()) {
                return "the path is empty";
            }
            if (value.indexOf('\0') >= 0) {
                return "a path cannot hold a NUL character";
            }
            return several || value.strip().indexOf('\n') < 0 ? null : "expected one path, not a list";
        }
    }

    record Flag() implements Kind {
        public static boolean isTrue(String value) {
            return value.strip().equalsIgnoreCase("true") || value.strip().equals("1");
        }

        @Override
        public @Nullable String objection(String value) {
            boolean isFalse =
                    value.strip().equalsIgnoreCase("false") || value.strip().equals("0");
            return isFalse || isTrue(value) ? null : expected("true or false", value);
        }
    }

    record WholeNumber(long minimum, long maximum) implements Kind {
        @Override
        public @Nullable String objection(String value) {
            try {
                long number = Long.parseLong(value.strip());
                if (number < minimum) {
                    return expected(minimum + " or more", value);
                }
                return number > maximum ? expected("at most " + maximum, value) : null;
            } catch (NumberFormatException other) {
                return expected("a whole number", value);
            }
        }
    }

    /** An exact number, zero or more. */
    record Decimal() implements Kind {
        private static final int MAXIMUM_DIGITS = 100;

        @Override
        public @Nullable String objection(String value) {
            String complaint = expected("a number, 0 or more", value);
            try {
                BigDecimal number = new BigDecimal(value.length() > MAXIMUM_DIGITS ? "" : value.strip());
                return number.signum() < 0 || Math.abs((long) number.scale()) > MAXIMUM_DIGITS ? complaint : null;
            } catch (NumberFormatException other) {
                return complaint;
            }
        }
    }

    /** A number of bytes such as {@code 96m}, or {@value #AUTO}. */
    record Size() implements Kind {
        public static final String AUTO = "auto";

        /** The bytes in a size above zero, written with an optional k, m, g or t; empty for any other text. */
        public static OptionalLong bytes(String size) {
            String text = size.strip().toLowerCase(Locale.ROOT);
            int unit = text.isEmpty() ? 0 : "kmgt".indexOf(text.charAt(text.length() - 1)) + 1;
            try {
                long number = Long.parseLong(unit == 0 ? text : text.substring(0, text.length() - 1));
                return number > 0
                        ? OptionalLong.of(Math.multiplyExact(number, 1L << (10 * unit)))
                        : OptionalLong.empty();
            } catch (NumberFormatException | ArithmeticException other) {
                return OptionalLong.empty();
            }
        }

        @Override
        public @Nullable String objection(String value) {
            boolean isSize = value.strip().equals(AUTO) || bytes(value).isPresent();
            return isSize ? null : expected("auto or a size such as 100000, 96m or 2g", value);
        }
    }

    record Choice(List<Option> options) implements Kind {
        public List<String> values() {
            List<String> values = new ArrayList<>();
            for (Option option : options) {
                values.add(option.value());
            }
            return values;
        }

        @Override
        public @Nullable String objection(String value) {
            return objection(values(), value);
        }

        public static @Nullable String objection(List<String> values, String value) {
            return values.contains(value.strip())
                    ? null
                    : expected("one of " + String.join(", ", values), value) + Suggestions.hint(value, values);
        }
    }

    /** A choice's value in the graph file, and its label in the inspector. */
    record Option(String value, String label) {}

    /** A key over a port's records. A numbered port is the one with the parameter's number, else the first. */
    record Key(String port) implements Kind {}

    /** An expression over the fields of a port's record; the port is found as for a {@link Key}. */
    record Expression(String port) implements Kind {}

    /** DML that its component checks for itself, with {@link Setting#compile}. */
    record Code() implements Kind {}

    /** Text for the shell. Parameters are not replaced in it; they reach it as {@link Setting#environment}. */
    record Command() implements Kind {}

    /** SQL for the component's {@link Connection}. Parameters are replaced in it so that text stays text. */
    record Sql() implements Kind {}

    /** The path of a .dbc file. It is declared before any {@link Sql}. */
    record Connection() implements Kind {
        @Override
        public @Nullable String objection(String value) {
            return new Path(false).objection(value);
        }
    }

    /** As a component's {@code "layout"} is written. */
    record Layout() implements Kind {}

    /** A package of DML functions. */
    record Transform(Skeleton skeleton) implements Kind {}

    /** The text that a new transform starts as. */
    interface Skeleton {
        /** The text for a component with this {@code count}. */
        String text(int count);

        /** A single function with one rule. */
        static String function(String signature, String rule) {
            return "out :: " + signature + " =\nbegin\n  " + rule + "\nend;";
        }
    }
}
