package headwater.runtime.operator;

/** What a {@link Merger} reads as one input: one of a port's flows, or all of them in no promised order. */
public record Input(String port, int flow) {
    public static final int EVERY_FLOW = -1;

    public static Input of(String port) {
        return new Input(port, EVERY_FLOW);
    }
}
