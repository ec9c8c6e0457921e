package headwater.components.joining;

import headwater.components.shared.Call;
import headwater.components.shared.JointRejector;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Destination;

/** Runs the transform for each combination of a key's records. The streaming input is outermost, then the rest in order. */
final class Combinations {
    private final JointRejector together;
    private final Call transform;
    private final Destination out;
    private final Matches[] matches;
    private final int streaming;
    private final boolean[] required;
    private final Rejector[] rejectors;

    /** @param streamsWhole whether the streaming input's records have all their fields, not having been held */
    Combinations(
            Joining join, Context context, Matches[] matches, int streaming, boolean streamsWhole, Destination out) {
        together = new JointRejector(join.plan, context);
        this.matches = matches;
        this.streaming = streaming;
        this.out = out;
        transform = join.transform.call();
        required = new boolean[matches.length];
        rejectors = new Rejector[matches.length];
        for (int input = 0; input < matches.length; input++) {
            required[input] = join.side(input).matchRequired();
            Rejector rejector = join.newRejector(context, input);
            rejectors[input] = input == streaming && streamsWhole ? rejector : rejector.ofRows(join.codec(input));
        }
    }

    boolean requiredArePresent() {
        for (int input = 0; input < matches.length; input++) {
            if (required[input] && !matches[input].present) {
                return false;
            }
        }
        return true;
    }

    void run() {
        for (Matches input : matches) {
            if (input.present) {
                input.first();
            }
        }
        do {
            call();
        } while (advance());
    }

    /** Turns the inputs like the wheels of a counter, the last one fastest. */
    private boolean advance() {
        for (int input = matches.length - 1; input >= 0; input--) {
            if (input != streaming && matches[input].present && matches[input].next()) {
                for (int later = input + 1; later < matches.length; later++) {
                    if (matches[later].present) {
                        matches[later].first();
                    }
                }
                return true;
            }
        }
        return false;
    }

    private void call() {
        for (int input = 0; input < matches.length; input++) {
            Matches current = matches[input];
            if (current.present) {
                transform.with(input, current.records, current.record);
            } else {
                transform.withNull(input);
            }
        }
        // Results without a streaming record belong after all the others.
        long number = matches[streaming].present ? matches[streaming].number : Long.MAX_VALUE;
        try {
            transform.emit(out.buffer());
        } catch (Rejected rejected) {
            reject(rejected, number);
            return;
        }
        out.added(number);
    }

    private void reject(Rejected rejected, long number) {
        for (int input = 0; input < matches.length; input++) {
            Matches current = matches[input];
            if (current.present) {
                together.add(rejectors[input], current.records, current.record, current.number);
            }
        }
        together.reject(rejected.cause(), out, number);
    }
}
