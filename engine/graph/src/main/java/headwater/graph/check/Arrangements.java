package headwater.graph.check;

import headwater.dml.type.Key;
import headwater.dml.type.Type;
import headwater.graph.check.Plug.Wire;
import headwater.graph.check.Problem.Severity;
import headwater.graph.component.Arrangement;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.graph.layout.FlowKind;
import headwater.graph.layout.Layout;
import headwater.graph.order.FieldCopies;
import headwater.graph.order.Order;
import headwater.graph.order.Spread;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Follows order and partitioning along the flows, and warns where an input is not known to suit its key. */
final class Arrangements {
    /** Comes from a box that has problems of its own. It suits any key, and has no cause. */
    private static final Records UNCHECKED =
            new Records(Order.UNKNOWN, Spread.by(List.of(), Arrangement.Method.STATED, "", ""), List.of());

    private final Wiring wiring;
    private final Layouts layouts;
    private final Map<Plug, Records> leaving = new HashMap<>();
    private final List<Problem> warnings = new ArrayList<>();

    /**
     * What is known of the records at a port.
     *
     * @param partials summaries upstream that saw only part of each group
     */
    private record Records(Order order, Spread spread, List<Partial> partials) {}

    private record Partial(String type, Problem warning) {}

    private Arrangements(Wiring wiring, Layouts layouts) {
        this.wiring = wiring;
        this.layouts = layouts;
    }

    /** @param checks each after all that feed it */
    static List<Problem> warnings(List<BoxCheck> checks, Wiring wiring, Layouts layouts) {
        Arrangements arrangements = new Arrangements(wiring, layouts);
        for (BoxCheck check : checks) {
            Layout layout = layouts.of(check.box);
            if (check.resolved() != null && layout != null) {
                arrangements.new Visit(check.box, check.arrangement, layout).run();
            }
        }
        return arrangements.warnings;
    }

    private Records leaving(Wire wire) {
        Records records = leaving.get(wire.from());
        if (records == null || !wire.isPartitioning() || wire.from().wires.size() == 1) {
            return records == null ? UNCHECKED : records;
        }
        int before = 0;
        for (Wire other : wire.from().wires.subList(0, wire.from().wires.indexOf(wire))) {
            Layout target = layouts.of(other.to().box);
            before += target == null ? 0 : target.partitions();
        }
        return new Records(records.order(), records.spread().from(before, wire.from().outputs), records.partials());
    }

    private final class Visit {
        private final Box box;
        private final BoxArrangement said;
        private final Layout layout;

        /** By port, in declared order. */
        private final Map<String, Records> arriving = new LinkedHashMap<>();

        private final List<Type> inputFormats = new ArrayList<>();
        private final List<Partial> partials = new ArrayList<>();

        Visit(Box box, BoxArrangement said, Layout layout) {
            this.box = box;
            this.said = said;
            this.layout = layout;
        }

        void run() {
            Collection<Plug> plugs = wiring.plugs(box.label).values();
            for (Plug plug : plugs) {
                if (plug.declared.isInput() && plug.format != null) {
                    arriving.put(plug.endpoint.port(), judgeOrder(plug, combined(plug)));
                    inputFormats.add(plug.format);
                }
            }
            if (!layout.isSerial()) {
                judgeSpread();
            } else if (said.summarizes) {
                combinePartials();
            }
            for (Plug plug : plugs) {
                if (!plug.declared.isInput() && !plug.wires.isEmpty()) {
                    leaving.put(plug, finished(plug, inherited(plug)));
                }
            }
        }

        private Records combined(Plug plug) {
            if (plug.wires.isEmpty()) {
                return UNCHECKED;
            }
            Records first = leaving(plug.wires.get(0));
            Spread spread = first.spread();
            boolean isOneStream = plug.wires.size() == 1;
            for (Wire wire : plug.wires) {
                spread = spread.with(leaving(wire).spread(), plug.endpoint.toString());
                isOneStream &= layouts.of(wire) != FlowKind.FAN_IN && layouts.of(wire) != FlowKind.ALL_TO_ALL;
                for (Partial partial : leaving(wire).partials()) {
                    if (!partials.contains(partial)) {
                        partials.add(partial);
                    }
                }
            }
            Order order = first.order();
            if (!isOneStream && plug.declared.flows() == Port.Flows.ORDERED) {
                // Such a port can restore an order: ranges in turn, or the undoing of a round robin.
                boolean isHashed = spread.method() == Arrangement.Method.HASH
                        && !spread.parts().isEmpty();
                order = isHashed
                        ? Order.none(box.label + " puts partitions together without merging them")
                        : Order.UNKNOWN;
            } else if (!isOneStream && !said.merges) {
                order = Order.mixed("several flows or partitions are mixed at " + plug.endpoint
                        + ", where only a Merge would keep an order");
            }
            return new Records(order, spread, List.of());
        }

        /** A fault is reported where it first matters, and not again downstream. */
        private Records judgeOrder(Plug plug, Records records) {
            Key sorted = said.sorted.get(plug.endpoint.port());
            Key adjacent = said.adjacent.get(plug.endpoint.port());
            List<Order> orders = new ArrayList<>(List.of(records.order()));
            for (Wire wire : said.merges ? plug.wires : List.<Wire>of()) {
                orders.add(leaving(wire).order());
            }
            for (Order order : orders) {
                boolean isScattered = adjacent != null && order.isMixed() && !order.allows(adjacent);
                if (isScattered || (sorted != null && !order.allows(sorted))) {
                    warn(
                            plug.subject,
                            "its input is not known to be "
                                    + (isScattered ? "grouped by " + adjacent : "sorted on " + sorted) + ": "
                                    + order.cause());
                    return new Records(Order.UNKNOWN, records.spread(), List.of());
                }
            }
            return records;
        }

        private void judgeSpread() {
            List<String> divided = new ArrayList<>();
            for (Map.Entry<String, Key> need : said.together.entrySet()) {
                if (at(need.getKey()).spread().isBroadcast()) {
                    judgeBroadcast(need.getKey());
                } else if (!need.getValue().fields().isEmpty()) {
                    divided.add(need.getKey());
                }
            }
            boolean isSuited = true;
            if (divided.size() > 1 || !said.scatterable.containsAll(divided)) {
                for (String port : divided) {
                    isSuited = isSuited && judgeSpread(port, divided.get(0));
                }
            }
            if (isSuited && said.summarizes) {
                combinePartials();
            }
        }

        private void judgeBroadcast(String port) {
            if (said.keptUnmatched.contains(port)) {
                warn(
                        box.subject.port(port),
                        "it runs " + layout + ", and each partition would keep the records that have no match there: "
                                + at(port).spread().cause() + "; partition the inputs by key instead");
            }
        }

        private boolean judgeSpread(String port, String firstPort) {
            Key key = Objects.requireNonNull(said.together.get(port));
            Spread spread = at(port).spread();
            Spread first = at(firstPort).spread();
            List<Integer> places = spread.placesIn(key);
            Subject subject = box.subject.port(port);
            if (places == null) {
                Problem warning = warn(
                        subject,
                        "it runs " + layout + ", but its input is not known to be partitioned by " + key + ": "
                                + spread.cause() + "; put a Partition by Key before it");
                if (said.summarizes) {
                    partials.add(new Partial(box.written.type(), warning));
                }
                return false;
            }
            boolean isKnown = !spread.cause().isEmpty() && !first.cause().isEmpty();
            if (isKnown
                    && !(spread.usesMethodOf(first)
                            && places.equals(first.placesIn(Objects.requireNonNull(said.together.get(firstPort)))))) {
                warn(
                        subject,
                        "its input is not known to be partitioned as that of " + firstPort + " is: " + spread.cause()
                                + ", and for " + firstPort + ", " + first.cause());
                return false;
            }
            return true;
        }

        private void combinePartials() {
            for (Iterator<Partial> each = partials.iterator(); each.hasNext(); ) {
                Partial partial = each.next();
                if (partial.type().equals(box.written.type())) {
                    warnings.remove(partial.warning());
                    each.remove();
                }
            }
        }

        /** What an output has from the inputs. */
        private Records inherited(Plug plug) {
            Plug shared = plug.family.get(0);
            if (shared.declared.isInput()) {
                return at(shared.endpoint.port());
            }
            if (arriving.isEmpty() || plug.format == null) {
                String advice = box.shape.parameters().containsKey(Declaration.PARTITIONED_BY)
                        ? " (if it is, say so in its " + Declaration.PARTITIONED_BY + ")"
                        : "";
                return new Records(
                        Order.UNKNOWN,
                        Spread.unknown("nothing says how " + box.label + " is partitioned" + advice),
                        List.of());
            }
            String followed =
                    said.followed == null ? arriving.keySet().iterator().next() : said.followed;
            String divided = followed;
            for (String port : said.together.keySet()) {
                divided = at(divided).spread().isBroadcast() ? port : divided;
            }
            Order order = said.hasTransform() ? at(followed).order() : Order.UNKNOWN;
            Spread spread = at(divided).spread();
            if (!order.parts().isEmpty() || !order.isOpen()) {
                FieldCopies copies = said.copiesTo(plug.endpoint.port(), plug.format, inputFormats);
                order = order.through(copiesOf(followed, copies), copies.computed());
            }
            if (!spread.parts().isEmpty()) {
                FieldCopies copies = said.copiesTo(plug.endpoint.port(), plug.format, inputFormats);
                spread = spread.through(copiesOf(divided, copies), box.label);
            }
            return new Records(order, spread, List.of());
        }

        /** In a join, a key field of one input holds the same value as its fellows in the others. */
        private UnaryOperator<Set<String>> copiesOf(String port, FieldCopies copies) {
            List<String> ports = new ArrayList<>(arriving.keySet());
            Key key = said.together.get(port);
            List<String> keyFields = key == null ? List.of() : Spread.fieldsOf(key);
            return fields -> {
                Set<String> found = copies.of(ports.indexOf(port), fields);
                for (Map.Entry<String, Key> other : said.together.entrySet()) {
                    List<String> fellows = Spread.fieldsOf(other.getValue());
                    for (int place = 0; place < Math.min(keyFields.size(), fellows.size()); place++) {
                        if (fields.contains(keyFields.get(place))) {
                            found.addAll(copies.of(ports.indexOf(other.getKey()), Set.of(fellows.get(place))));
                        }
                    }
                }
                return found;
            };
        }

        /** What the box itself does to them. */
        private Records finished(Plug plug, Records inherited) {
            Order order =
                    said.reorders ? Order.none(box.label + " leaves records in no promised order") : inherited.order();
            if (said.sortKey != null) {
                order = order.sortedBy(said.sortKey, box.label);
            }
            Spread spread = inherited.spread();
            if (box.shape.declaration().partitionsOn(plug.declared)) {
                spread = said.spread == null
                        ? Spread.unknown(box.label + " shares records out without regard to a key")
                        : said.spread;
            } else if (said.spread != null && arriving.isEmpty()) {
                spread = said.spread;
            }
            return new Records(order, spread, partials);
        }

        private Records at(String port) {
            return arriving.getOrDefault(port, UNCHECKED);
        }

        private Problem warn(Subject subject, String message) {
            Problem warning = subject.problem(Severity.WARNING, message, null);
            warnings.add(warning);
            return warning;
        }
    }
}
