package headwater.cli.run;

import headwater.cli.command.Console;
import headwater.graph.component.Port;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells a person how a job is going: live counts on a terminal, and a summary at the end. */
final class Report {
    private static final int MOST_LIVE_FLOWS = 20;
    private static final String ESCAPE = "\u001b[";

    private final String job;
    private final Console console;
    private final Set<String> readers = new HashSet<>();
    private final Set<String> writers = new HashSet<>();
    private int liveLines;

    Report(String job, ResolvedGraph graph, Console console) {
        this.job = job;
        this.console = console;
        for (ResolvedComponent<?> component : graph.components()) {
            if (component.shape().port("write").isPresent()
                    || (!component.outputFiles().isEmpty()
                            && component.shape().port("out").isEmpty())) {
                writers.add(component.label());
            } else if (component.shape().declaration().isDataset() && sends(component, graph)) {
                readers.add(component.label());
            }
        }
    }

    /** A file that is only a lookup has no records to count on a flow. */
    private static boolean sends(ResolvedComponent<?> reader, ResolvedGraph graph) {
        for (ResolvedFlow flow : graph.flows()) {
            if (flow.from().component().equals(reader.label())
                    && reader.shape()
                                    .port(flow.from().port())
                                    .orElseThrow()
                                    .declared()
                                    .side()
                            == Port.Side.RIGHT) {
                return true;
            }
        }
        return false;
    }

    void progress(RunEvent event) {
        if (!console.isTerminal()) {
            return;
        }
        List<String> lines = new ArrayList<>(List.of(job + ": running"
                + (event.phase() == null ? "" : " phase " + event.phase()) + ", " + seconds(event.seconds())));
        List<FlowCount> flows = event.flows();
        for (FlowCount flow : flows.subList(0, Math.min(flows.size(), MOST_LIVE_FLOWS))) {
            lines.add(row(flow.records(), flow.from() + " -> " + flow.to()));
        }
        if (flows.size() > MOST_LIVE_FLOWS) {
            lines.add(row(flows.size() - MOST_LIVE_FLOWS, "more flows"));
        }
        for (ComponentProgress component : event.components()) {
            if (component.waitsFor() != null && readers.contains(component.name()) && lines.size() <= MOST_LIVE_FLOWS) {
                lines.add("  " + component.name() + " waits for " + component.waitsFor());
            }
        }
        // Wrapping is off while drawing, so that each line takes exactly one row to erase.
        StringBuilder text = new StringBuilder(erasure()).append(ESCAPE).append("?7l");
        for (String line : lines) {
            text.append(line.replace('\n', ' ')).append('\n');
        }
        console.err().print(text.append(ESCAPE).append("?7h"));
        liveLines = lines.size();
    }

    void say(String message) {
        console.err().println(erasure() + job + ": " + message);
        liveLines = 0;
    }

    void finish(RunEvent event) {
        StringBuilder text = new StringBuilder(erasure());
        Failure failure = event.failure();
        if (failure != null) {
            text.append(failure.component() == null ? "" : failure.component() + ": ")
                    .append(failure.message())
                    .append('\n');
        }
        String outcome = switch (event.status()) {
            case OK -> "succeeded in ";
            case CANCELLED -> "cancelled after ";
            case FAILED, RUNNING -> "failed after ";
        };
        text.append(job)
                .append(": ")
                .append(outcome)
                .append(seconds(event.seconds()))
                .append('\n');
        if (event.status() == RunEvent.Status.OK) {
            for (ComponentProgress component : event.components()) {
                appendCounts(text, component);
            }
        }
        console.err().print(text);
        console.err().flush();
    }

    private void appendCounts(StringBuilder text, ComponentProgress component) {
        String name = component.name();
        if (writers.contains(name)) {
            text.append(row(component.recordsIn(), "written   " + name)).append('\n');
        } else if (readers.contains(name)) {
            text.append(row(component.recordsOut(), "read      " + name)).append('\n');
        }
        if (component.rejects() > 0) {
            text.append(row(component.rejects(), "rejected  " + name)).append('\n');
        }
        for (Map.Entry<String, Long> tally : component.tallies().entrySet()) {
            text.append(row(tally.getValue(), tally.getKey() + " in " + name)).append('\n');
        }
    }

    private String erasure() {
        return liveLines == 0 ? "" : ESCAPE + liveLines + "F" + ESCAPE + "J";
    }

    /** Written out because {@code String.format} would add to the start-up of every run. */
    private static String row(long count, String label) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return " ".repeat(Math.max(1, 14 - digits.length())) + digits + " " + label;
    }

    private static String seconds(double seconds) {
        return BigDecimal.valueOf(Math.round(seconds * 100), 2) + " s";
    }
}
