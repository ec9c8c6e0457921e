package headwater.runtime.schedule;

import headwater.runtime.failure.Cause;
import headwater.runtime.failure.Culprit;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The place where one worker of a node works. What it does there goes to the morsel in hand. */
final class Station implements Context {
    final Node node;

    private final Map<String, Output> outputs = new HashMap<>();
    private final List<Output> all = new ArrayList<>();
    private @Nullable Morsel morsel;

    Station(Node node) {
        this.node = node;
    }

    Station serving(Morsel served) {
        morsel = served;
        return this;
    }

    void flush() {
        for (Output output : all) {
            output.flush();
        }
    }

    @Override
    public Output output(String name) {
        Output output = outputs.get(name);
        if (output == null) {
            output = open(node.port(name));
            outputs.put(name, output);
        }
        return output;
    }

    @Override
    public List<Output> outputs(String name) {
        Node.Port port = node.port(name);
        List<Output> each = new ArrayList<>();
        for (int link = 0; link < port.links().size(); link++) {
            each.add(open(port.only(link)));
        }
        return each;
    }

    @Override
    public void reject(Cause cause, List<Culprit> culprits) {
        if (cause.fatal()) {
            throw new JobFailure(cause, culprits);
        }
        morsel().note(new Effect.Rejected(node, cause, culprits));
    }

    @Override
    public void advance(long records) {
        morsel().note(new Effect.Advanced(node, records));
    }

    @Override
    public long position() {
        return node.position;
    }

    @Override
    public void addFraction(double fraction) {
        node.fraction.add(fraction);
    }

    @Override
    public void tally(String what, long count) {
        node.tally(what, count);
    }

    @Override
    public void whenInOrder(Runnable action) {
        morsel().note(new Effect.Acted(node, action));
    }

    @Override
    public <T> T waitFor(String what, Blocking<T> call) throws IOException {
        return morsel().waitFor(what, call);
    }

    private Output open(Node.Port port) {
        Output output =
                new Output(morsel().pool(), port.slots(), port.isConnected(), batch -> morsel().emit(port, batch));
        all.add(output);
        return output;
    }

    private Morsel morsel() {
        return Objects.requireNonNull(morsel);
    }
}
