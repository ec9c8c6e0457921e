package headwater.app.panels;

import headwater.app.theme.Figures;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.FlowCount;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The latest figures of a component, of one of its ports, or of a partition of either.
 *
 * @param progress null for a port
 * @param flow the one on a port; null for a component
 * @param bytes those sent, or if there are none those received
 * @param skew for a partition (size − average) / largest, and else the greatest of that among its partitions
 */
record Reading(
        @Nullable ComponentProgress progress,
        @Nullable FlowCount flow,
        long recordsIn,
        long recordsOut,
        long bytes,
        List<Double> rates,
        boolean isBusiest,
        @Nullable Double skew) {
    String state() {
        if (progress == null) {
            return "";
        }
        Double fraction = progress.fraction();
        String waiting = progress.waitsFor() == null ? null : "Waits for " + progress.waitsFor();
        String state = switch (progress.state()) {
            case WAITING -> Objects.requireNonNullElse(waiting, "Waiting");
            case RUNNING ->
                fraction != null
                        ? "Reading, " + Figures.percent(fraction) + (waiting == null ? "" : ". " + waiting)
                        : Objects.requireNonNullElse(waiting, "Running");
            case DONE -> "Done";
            case FAILED -> "Failed";
            case STOPPED -> "Stopped";
        };
        StringJoiner words = new StringJoiner(" · ")
                .add(!isBusiest ? state : state.startsWith("Waits") ? "Busiest. " + state : state + ", busiest");
        progress.tallies().forEach((what, count) -> words.add(Figures.count(count) + " " + what));
        return words.toString();
    }

    /** The latest rate while it runs, and the mean afterwards. */
    String rate() {
        if (rates.isEmpty()) {
            return "";
        }
        return Figures.rate(
                progress != null && progress.state() == ComponentProgress.State.RUNNING
                        ? rates.get(rates.size() - 1)
                        : rates.stream().mapToDouble(rate -> rate).average().orElseThrow());
    }
}
