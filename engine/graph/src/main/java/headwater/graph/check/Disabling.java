package headwater.graph.check;

import headwater.dml.type.Type;
import headwater.graph.check.Plug.Wire;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes the boxes whose conditions are false out of the wiring. A box goes with them if it loses every flow into an
 * input that it needs, or every flow out, so that no file is replaced by an empty one and none is read for nothing.
 */
final class Disabling {
    private final Wiring wiring;
    private final List<Wire> wires;
    private final List<Problem> problems;
    private final Set<Box> gone = new LinkedHashSet<>();
    private final Deque<Box> going = new ArrayDeque<>();

    Disabling(Wiring wiring, List<Wire> wires, List<Problem> problems) {
        this.wiring = wiring;
        this.wires = wires;
        this.problems = problems;
    }

    /** Changes the wires, and returns the boxes that are out of the run. */
    Set<Box> apply(List<Box> boxes) {
        // What is removed goes first, so that no flow is made to stand for a branch that is gone anyway.
        for (Box box : boxes) {
            if (box.isDisabled && !box.becomesFlow()) {
                leaveOut(box);
            }
        }
        cutAll();
        for (Box box : boxes) {
            if (box.isDisabled && !gone.contains(box)) {
                leaveOut(box);
                bypass(box);
            }
        }
        cutAll();
        if (!gone.isEmpty()) {
            restoreRanks();
        }
        return gone;
    }

    private void cutAll() {
        while (!going.isEmpty()) {
            Box box = going.remove();
            for (Wire wire : wiring.into(box)) {
                cut(wire, wire.to(), wire.from());
            }
            for (Wire wire : wiring.outOf(box)) {
                cut(wire, wire.from(), wire.to());
            }
        }
    }

    private void leaveOut(Box box) {
        if (gone.add(box)) {
            going.add(box);
        }
    }

    /** Each new wire takes the place of the old ones at both of its ends. */
    private void bypass(Box box) {
        Plug in = mainPort(box, true);
        Plug out = mainPort(box, false);
        if (in == null || out == null || in.wires.isEmpty() || out.wires.isEmpty()) {
            return;
        }
        List<Wire> arriving = List.copyOf(in.wires);
        List<Wire> leaving = List.copyOf(out.wires);
        Plug crowded =
                arriving.size() > 1 ? leaving.get(0).to() : arriving.get(0).from();
        boolean isSeveral = arriving.size() > 1 || leaving.size() > 1;
        if ((arriving.size() > 1 && leaving.size() > 1) || (isSeveral && crowded.declared.flows() == Port.Flows.ONE)) {
            problems.add(box.subject
                    .parameter(Shape.CONDITION.name())
                    .error("it is false, but no flow can replace a component with " + arriving.size() + " in and "
                            + leaving.size() + " out"));
            return;
        }
        for (Wire first : arriving) {
            for (Wire second : leaving) {
                List<Outline.Link> links = new ArrayList<>(first.links());
                links.addAll(second.links());
                List<Box> bypassed = new ArrayList<>(first.bypassed());
                bypassed.add(box);
                bypassed.addAll(second.bypassed());
                Wire joined = new Wire(first.from(), second.to(), links, bypassed);
                first.from().wires.add(first.from().wires.indexOf(first), joined);
                second.to().wires.add(second.to().wires.indexOf(second), joined);
                wires.add(wires.indexOf(second), joined);
            }
        }
        arriving.forEach(this::remove);
        leaving.forEach(this::remove);
    }

    /** The port named {@code in} or {@code out}, else the first that must be connected. */
    private @Nullable Plug mainPort(Box box, boolean isInput) {
        Plug main = null;
        for (Plug plug : wiring.plugs(box.label).values()) {
            boolean isNamedSo = plug.endpoint.port().equals(isInput ? "in" : "out");
            if (plug.declared.isInput() == isInput && (isNamedSo || (main == null && !plug.declared.isOptional()))) {
                main = plug;
            }
        }
        return main;
    }

    private void cut(Wire wire, Plug dying, Plug other) {
        remove(wire);
        other.hasLostFlows = true;
        for (Plug relative : dying.family) {
            Optional<Type> own =
                    dying.box.formats.getOrDefault(relative.endpoint.port(), Optional.ofNullable(relative.lostFormat));
            other.lostFormat = other.lostFormat == null ? own.orElse(null) : other.lostFormat;
        }
        if (other.wires.isEmpty() && isLeftIdle(other)) {
            leaveOut(other.box);
        }
    }

    private boolean isLeftIdle(Plug bereft) {
        if (bereft.box.isDisabled) {
            return bereft == mainPort(bereft.box, bereft.declared.isInput());
        }
        Declaration declaration = bereft.box.shape.declaration();
        if (bereft.declared.isInput() || declaration.partitionsOn(bereft.declared)) {
            return !bereft.declared.isOptional();
        }
        boolean needsOutput = false;
        for (Plug plug : wiring.plugs(bereft.box.label).values()) {
            needsOutput |= !plug.declared.isInput() && !plug.declared.isOptional();
            if (plug.isOpen || (plug.declared.isInput() && declaration.hasUrl())) {
                return false;
            }
        }
        return needsOutput && !bereft.box.isLookup() && wiring.outOf(bereft.box).isEmpty();
    }

    private void remove(Wire wire) {
        wires.remove(wire);
        wire.from().wires.remove(wire);
        wire.to().wires.remove(wire);
    }

    /** Flows on an ordered port count in the order of the whole list, which must therefore suit every such port. */
    private void restoreRanks() {
        Set<Wire> placed = new LinkedHashSet<>();
        for (Wire wire : wires) {
            Deque<Wire> pending = new ArrayDeque<>(List.of(wire));
            while (!pending.isEmpty()) {
                Wire earlier = unplacedBefore(pending.getFirst(), placed);
                if (earlier == null) {
                    placed.add(pending.removeFirst());
                } else if (pending.contains(earlier)) {
                    problems.add(earlier.subject()
                            .error("without the disabled components, its flows cannot keep their order at both ends"));
                    return;
                } else {
                    pending.addFirst(earlier);
                }
            }
        }
        wires.clear();
        wires.addAll(placed);
    }

    private static @Nullable Wire unplacedBefore(Wire wire, Set<Wire> placed) {
        for (Plug plug : List.of(wire.from(), wire.to())) {
            int rank = plug.declared.flows() == Port.Flows.ORDERED ? plug.wires.indexOf(wire) : 0;
            if (rank > 0 && !placed.contains(plug.wires.get(rank - 1))) {
                return plug.wires.get(rank - 1);
            }
        }
        return null;
    }
}
