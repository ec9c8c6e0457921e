package headwater.graph.component;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declared parameter of a component. Start from the method named for its kind.
 *
 * @param isRequired whether it needs a value whenever it is shown
 * @param isNumbered whether there is one for each of the component's {@code count}, each ending in its number, from 0
 * @param condition when it applies; a parameter that does not apply is hidden and has its default
 */
public record Parameter(
        String name,
        Kind kind,
        String help,
        @Nullable String defaultValue,
        boolean isRequired,
        boolean isNumbered,
        @Nullable Condition condition) {

    /** Holds when an earlier parameter has the given value. */
    public record Condition(String parameter, String value) {}

    public static Parameter text(String name, String help) {
        return of(name, new Kind.Text(), null, help);
    }

    public static Parameter path(String name, String help) {
        return of(name, new Kind.Path(false), null, help);
    }

    /** One or more files, of which any may be a wildcard. */
    public static Parameter paths(String name, String help) {
        return of(name, new Kind.Path(true), null, help);
    }

    public static Parameter flag(String name, boolean defaultValue, String help) {
        return of(name, new Kind.Flag(), Boolean.toString(defaultValue), help);
    }

    public static Parameter integer(String name, long defaultValue, long minimum, long maximum, String help) {
        return of(name, new Kind.WholeNumber(minimum, maximum), Long.toString(defaultValue), help);
    }

    /** A whole number with no default. */
    public static Parameter integer(String name, long minimum, long maximum, String help) {
        return of(name, new Kind.WholeNumber(minimum, maximum), null, help);
    }

    public static Parameter decimal(String name, String defaultValue, String help) {
        return of(name, new Kind.Decimal(), defaultValue, help);
    }

    public static Parameter size(String name, String help) {
        return of(name, new Kind.Size(), Kind.Size.AUTO, help);
    }

    /** One of some options, of which the first is the default. */
    public static Parameter choice(String name, String help, Kind.Option... options) {
        return of(name, new Kind.Choice(List.of(options)), options[0].value(), help);
    }

    public static Kind.Option option(String value, String label) {
        return new Kind.Option(value, label);
    }

    /** A key over the records of a port. */
    public static Parameter key(String name, String port, String help) {
        return of(name, new Kind.Key(port), null, help);
    }

    /** An expression over the fields of a port's record. */
    public static Parameter expression(String name, String port, String help) {
        return of(name, new Kind.Expression(port), null, help);
    }

    public static Parameter transform(String name, Kind.Skeleton skeleton, String help) {
        return of(name, new Kind.Transform(skeleton), null, help);
    }

    /** DML that the component checks for itself. */
    public static Parameter code(String name, String help) {
        return of(name, new Kind.Code(), null, help);
    }

    /** Text for the shell, taken as written. */
    public static Parameter command(String name, String help) {
        return of(name, new Kind.Command(), null, help);
    }

    public static Parameter sql(String name, String help) {
        return of(name, new Kind.Sql(), null, help);
    }

    public static Parameter connection(String name, String help) {
        return of(name, new Kind.Connection(), null, help);
    }

    public static Parameter layout(String name, String help) {
        return of(name, new Kind.Layout(), null, help);
    }

    private static Parameter of(String name, Kind kind, @Nullable String defaultValue, String help) {
        return new Parameter(name, kind, help, defaultValue, false, false, null);
    }

    public Parameter required() {
        return new Parameter(name, kind, help, defaultValue, true, isNumbered, condition);
    }

    public Parameter numbered() {
        return new Parameter(name, kind, help, defaultValue, isRequired, true, condition);
    }

    public Parameter byDefault(String value) {
        return new Parameter(name, kind, help, value, isRequired, isNumbered, condition);
    }

    public Parameter when(Parameter other, String value) {
        return new Parameter(name, kind, help, defaultValue, isRequired, isNumbered, new Condition(other.name, value));
    }

    public Parameter when(Parameter flag, boolean value) {
        return when(flag, Boolean.toString(value));
    }
}
