package headwater.runtime.schedule;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.Culprit;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Threshold;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.Rejection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;

/** A node's rejects in input order: counts them, holds them to the threshold, and words their messages. */
final class RejectLedger {
    private final Node node;
    private final AtomicLong count = new AtomicLong();
    private final Map<String, Long> reachedByPort = new HashMap<>();
    private final Map<String, Output> orderedPorts = new LinkedHashMap<>();
    private Threshold threshold = Threshold.ABORT_ON_FIRST;
    private long processed;
    private long excused;

    RejectLedger(Node node) {
        this.node = node;
    }

    void tolerate(Threshold tolerated) {
        threshold = tolerated;
    }

    long count() {
        return count.get();
    }

    void add(Cause cause, List<Culprit> culprits, Scheduler scheduler) {
        excused += cause.excused() ? 1 : 0;
        long rejects = count.incrementAndGet() - excused;
        for (Culprit culprit : culprits) {
            long reached = reachedByPort.getOrDefault(culprit.inputPort(), 0L);
            if (number(culprit) > reached) {
                processed += number(culprit) - reached;
                reachedByPort.put(culprit.inputPort(), number(culprit));
            }
            keepRejected(culprit);
            if (!node.port(culprit.errorPort()).links().isEmpty()) {
                Output port = orderedOutput(culprit.errorPort(), scheduler);
                RecordBuffer made = culprit.errorRecord();
                if (made == null) {
                    made = node.witness.errorRecord(culprit.errorPort(), cause, place(culprit));
                }
                if (made == null) {
                    port.addLine(node.evidence.mask(node.name + ": "
                            + explain(cause, List.of(culprit), "").message()));
                } else {
                    port.copy(made, 0);
                }
            }
        }
        node.evidence.rejected(node.name, () -> describe(cause, culprits));
        if (node.witness.keepsLog()) {
            node.witness.rejected(explain(cause, culprits, "").message(), cause.excused());
        }
        if (threshold.isExceeded(rejects, processed)) {
            String excess = rejects == 1
                    ? ""
                    : "\nThat is reject " + rejects + " in " + processed + " records: more than the limit of "
                            + threshold.limit() + " and the ramp of " + threshold.ramp() + " allow.";
            flush();
            scheduler.failForRejects(node, explain(cause, culprits, excess));
        }
    }

    /** Sends the messages that have gathered. */
    void flush() {
        for (Output port : orderedPorts.values()) {
            port.flush();
        }
    }

    Failure explain(Cause cause, List<Culprit> culprits, String ending) {
        StringBuilder message = new StringBuilder(node.partitions > 1 ? "partition " + node.partition + ": " : "");
        if (culprits.size() == 1) {
            message.append(place(culprits.get(0))).append(": ");
        }
        message.append(cause.reason());
        for (Culprit culprit : culprits) {
            String contents = culprit.contents();
            if (culprits.size() > 1) {
                message.append("\n  ").append(place(culprit)).append(": ").append(contents);
            } else if (!contents.isEmpty()) {
                message.append("\n  ").append(contents);
            }
        }
        return new Failure(node.name, message + ending, cause.source());
    }

    private Rejection describe(Cause cause, List<Culprit> culprits) {
        StringJoiner places =
                new StringJoiner(", ", node.partitions > 1 ? "partition " + node.partition + ": " : "", "");
        Map<String, String> fields = new LinkedHashMap<>();
        for (Culprit culprit : culprits) {
            places.add(place(culprit));
            String prefix =
                    node.inputs.size() > 1 && !culprit.inputPort().equals("in") ? culprit.inputPort() + "." : "";
            culprit.fields().forEach((name, value) -> fields.put(prefix + name, value));
        }
        return new Rejection(
                node.name, explain(cause, culprits, "").message(), places.toString(), cause.reason(), fields);
    }

    private String place(Culprit culprit) {
        return culprit.place(number(culprit));
    }

    private long number(Culprit culprit) {
        return node.position + culprit.number();
    }

    Output orderedOutput(String name, Scheduler scheduler) {
        return orderedPorts.computeIfAbsent(
                name,
                unused -> new Output(
                        scheduler.pool, node.port(name).slots(), true, batch -> deliver(name, batch, scheduler)));
    }

    private void deliver(String port, Batch batch, Scheduler scheduler) {
        if (node.port(port).isConnected()) {
            RecordBuffer records = batch.records();
            for (int position = 0; position < batch.count(); position++) {
                keep(port, records.data, records.start(batch.record(position)), records.end(batch.record(position)));
            }
        }
        for (Link link : node.port(port).links()) {
            new Effect.Delivered(link, batch.retain(), batch.bytes()).settle(scheduler);
        }
        batch.release();
    }

    private void keepRejected(Culprit culprit) {
        String name = culprit.errorPort().replace("error", "reject");
        Node.Port port = node.outputs.get(name);
        ByteSink bytes = culprit.rejected();
        if (bytes != null && port != null && port.isConnected()) {
            keep(name, bytes.data, 0, bytes.size);
        }
    }

    private void keep(String port, byte[] data, int from, int to) {
        node.evidence.keep(node.name + "." + port + (node.partitions > 1 ? "." + node.partition : ""), data, from, to);
    }
}
