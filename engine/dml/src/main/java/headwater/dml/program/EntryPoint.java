package headwater.dml.program;

import headwater.dml.type.IntegerType;
import headwater.dml.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function that a component calls.
 *
 * @param result what the function's value is converted to; null for {@link Kind#CONDITION} and {@link Kind#VALUE}
 */
public record EntryPoint(
        String function,
        List<Type> arguments,
        Kind kind,
        @Nullable Type result,
        @Nullable Staging staging) {
    /** The name of the one entry point of an expression, or of a copy by name. */
    public static final String MAIN = "main";

    /** How the function is used. */
    public enum Kind {
        /** Gives a value of the result type. */
        TYPED,
        /** Gives true, false or NULL. */
        CONDITION,
        /** Gives a value of whatever type it has. */
        VALUE,
        /** Uses aggregates to give a value of the result type. */
        TEMPLATE
    }

    /**
     * What a Transformer adds.
     *
     * @param onError from {@code Dml.outputDefaults}
     */
    public record Staging(Type input, @Nullable Program onError) {}

    public EntryPoint(String function, List<Type> arguments, Kind kind, @Nullable Type result) {
        this(function, arguments, kind, result, null);
    }

    public EntryPoint {
        arguments = List.copyOf(arguments);
    }

    public static EntryPoint of(String function, List<Type> arguments, Type result) {
        return new EntryPoint(function, arguments, Kind.TYPED, result);
    }

    public static EntryPoint condition(String function, List<Type> arguments) {
        return new EntryPoint(function, arguments, Kind.CONDITION, null);
    }

    public static EntryPoint integer(String function, List<Type> arguments) {
        return of(function, arguments, IntegerType.LONG);
    }

    public static EntryPoint value(String function, List<Type> arguments) {
        return new EntryPoint(function, arguments, Kind.VALUE, null);
    }

    public static EntryPoint template(String function, Type input, Type result) {
        return new EntryPoint(function, List.of(input), Kind.TEMPLATE, result);
    }

    /** The name under which a program has the inner aggregates of a template that nests them. */
    public static String inner(String template) {
        return template + " for each group";
    }

    /** As a function of a Transformer, whose input is its one argument. */
    public EntryPoint inStage(@Nullable Program onError) {
        return new EntryPoint(function, arguments, kind, result, new Staging(arguments.get(0), onError));
    }
}
