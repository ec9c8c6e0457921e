package headwater.runtime.schedule;

import java.util.function.Predicate;

/** Turns that start alone, until one says that it was the last. */
final class SerialStep implements Step {
    private final Predicate<Morsel> body;
    private boolean exhausted;

    /** @param body returns whether another turn is wanted, as it must be if it has shared this one */
    SerialStep(Predicate<Morsel> body) {
        this.body = body;
    }

    @Override
    public boolean runsAlone() {
        return true;
    }

    @Override
    public boolean isExhausted() {
        return exhausted;
    }

    @Override
    public Turn claim() {
        return morsel -> {
            if (!body.test(morsel)) {
                exhausted = true;
            }
        };
    }
}
