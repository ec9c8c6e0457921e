package headwater.graph.component;

import org.jspecify.annotations.Nullable;

/**
 * A declared port. Start from {@link #input} or {@link #output}, which give a required port for one flow.
 *
 * @param isOptional whether it may stay unconnected, in which case its records are dropped
 * @param isNumbered whether there is one for each of the component's {@code count}, each ending in its number, from 0
 * @param sharesFormatWith the port whose records pass to this one unchanged; if that is numbered, the same number
 * @param fixedFormat the DML of a format that the user does not choose
 */
public record Port(
        String name,
        Direction direction,
        String help,
        Flows flows,
        boolean isOptional,
        boolean isNumbered,
        @Nullable String sharesFormatWith,
        @Nullable String fixedFormat,
        boolean isFormatDefault) {

    /** The format of a port that carries plain lines of text. */
    public static final String LINE_FORMAT = "string(\"\\n\")";

    public enum Direction {
        INPUT,
        OUTPUT
    }

    /** How many flows a port takes. */
    public enum Flows {
        /** It only holds a record format. */
        NONE,
        ONE,
        /** Any number, in no promised order. */
        SEVERAL,
        /** Any number, which count in file order. */
        ORDERED
    }

    /** Where a port is drawn on its box. */
    public enum Side {
        LEFT,
        RIGHT,
        BOTTOM
    }

    public static Port input(String name, String help) {
        return new Port(name, Direction.INPUT, help, Flows.ONE, false, false, null, null, false);
    }

    public static Port output(String name, String help) {
        return new Port(name, Direction.OUTPUT, help, Flows.ONE, false, false, null, null, false);
    }

    public Port several() {
        return new Port(
                name,
                direction,
                help,
                Flows.SEVERAL,
                isOptional,
                isNumbered,
                sharesFormatWith,
                fixedFormat,
                isFormatDefault);
    }

    public Port ordered() {
        return new Port(
                name,
                direction,
                help,
                Flows.ORDERED,
                isOptional,
                isNumbered,
                sharesFormatWith,
                fixedFormat,
                isFormatDefault);
    }

    /** A place for a record format, which is not drawn and takes no flow. */
    public Port formatOnly() {
        return new Port(
                name, direction, help, Flows.NONE, true, isNumbered, sharesFormatWith, fixedFormat, isFormatDefault);
    }

    public Port optional() {
        return new Port(name, direction, help, flows, true, isNumbered, sharesFormatWith, fixedFormat, isFormatDefault);
    }

    public Port numbered() {
        return new Port(name, direction, help, flows, isOptional, true, sharesFormatWith, fixedFormat, isFormatDefault);
    }

    public Port formatOf(String port) {
        return new Port(name, direction, help, flows, isOptional, isNumbered, port, fixedFormat, isFormatDefault);
    }

    public Port format(String dml) {
        return new Port(name, direction, help, flows, isOptional, isNumbered, sharesFormatWith, dml, isFormatDefault);
    }

    /** Has that format only if it is given no other, on itself or along its flows. */
    public Port defaultFormat(String dml) {
        return new Port(name, direction, help, flows, isOptional, isNumbered, sharesFormatWith, dml, true);
    }

    public boolean isInput() {
        return direction == Direction.INPUT;
    }

    public Side side() {
        if (isInput()) {
            return Side.LEFT;
        }
        return isOptional && !name.equals("out") ? Side.BOTTOM : Side.RIGHT;
    }
}
