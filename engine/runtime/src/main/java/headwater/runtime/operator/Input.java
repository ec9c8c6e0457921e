package headwater.runtime.operator;

import java.util.ArrayList;
import java.util.List;

/** What a {@link Merger} reads as one input: one of a port's flows, or all of them in no promised order. */
public record Input(String port, int flow) {
    public static final int EVERY_FLOW = -1;

    /** Each of the port's flows as an input of its own. */
    public static List<Input> eachFlow(String port, int flows) {
        List<Input> inputs = new ArrayList<>();
        for (int flow = 0; flow < flows; flow++) {
            inputs.add(new Input(port, flow));
        }
        return inputs;
    }

    public static Input of(String port) {
        return new Input(port, EVERY_FLOW);
    }
}
