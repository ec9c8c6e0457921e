package headwater.project.lineage;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.DeepStack;
import headwater.dml.type.Type;
import headwater.graph.check.Circuit;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.model.Flow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which fields of one box come from which, as {@link Derivation} describes. */
final class Transfer {
    private static final String UNFINISHED = "it has errors or is unfinished";

    private final Circuit.Part part;
    private final Derivation derivation;
    private final Declaration declaration;
    private final Function<Type, List<String>> leaves;
    private final List<String> inputs;
    private final Map<FieldAt, List<FieldAt>> sources = new HashMap<>();
    private final Map<FieldAt, List<FieldAt>> targets = new HashMap<>();
    private final Map<FieldAt, String> unknownSources = new HashMap<>();

    /** Pairs of ports with one format, between which every field passes. Most boxes need no more. */
    private final List<Flow> passes = new ArrayList<>();

    private final Set<FieldAt> replaced = new HashSet<>();
    private @Nullable String obstacle;

    /** @param computations gives the pairs of a field and one that is computed from it */
    Transfer(
            Circuit circuit,
            Circuit.Part part,
            Function<Type, List<String>> leaves,
            Function<Type, List<Map.Entry<String, String>>> computations) {
        this.part = part;
        this.leaves = leaves;
        derivation = part.derivation();
        declaration = part.shape().declaration();
        inputs = part.shape().ports().values().stream()
                .filter(slot -> slot.declared().isInput() && part.formats().containsKey(slot.name()))
                .map(Shape.Slot::name)
                .toList();
        Transforms transforms = part.isChecked() && !derivation.functions().isEmpty()
                ? DeepStack.call(() -> new Transforms(circuit, part, inputs))
                : null;
        linkStore(transforms);
        if (!part.isChecked()
                && storeOf(part) == null
                && declaration.ports().stream().noneMatch(port -> port.side() == Port.Side.RIGHT)) {
            obstacle = UNFINISHED;
        }
        for (Shape.Slot<Port> slot : part.shape().ports().values()) {
            if (!slot.declared().isInput()) {
                linkOutput(slot, transforms);
            }
        }
        Stream.concat(part.formats().keySet().stream(), Stream.of(FieldAt.STORE))
                .forEach(port -> Optional.ofNullable(format(port))
                        .map(computations)
                        .ifPresent(pairs ->
                                pairs.forEach(pair -> link(at(port, pair.getKey()), at(port, pair.getValue())))));
    }

    /** The format of what a box keeps in, or takes from, a file or table; null if it has none. */
    static @Nullable Type storeOf(Circuit.Part part) {
        Derivation derivation = part.derivation();
        if (derivation.outside() != null) {
            return derivation.outside();
        }
        boolean hasOne =
                part.shape().declaration().isDataset() || !derivation.sent().isEmpty();
        return hasOne
                ? part.shape().ports().keySet().stream()
                        .findFirst()
                        .map(part.formats()::get)
                        .orElse(null)
                : null;
    }

    List<FieldAt> next(FieldAt field, boolean downstream) {
        List<FieldAt> found = new ArrayList<>((downstream ? targets : sources).getOrDefault(field, List.of()));
        for (Flow pass : passes) {
            if ((downstream ? pass.from() : pass.to()).equals(field.endpoint())
                    && !replaced.contains(at(pass.to().port(), field.field()))) {
                found.add(at((downstream ? pass.to() : pass.from()).port(), field.field()));
            }
        }
        return found;
    }

    /** Why a field of this box cannot be followed, or not wholly; null if it can. */
    @Nullable
    String whyUnknown(FieldAt field, boolean downstream) {
        if (!downstream) {
            return unknownSources.get(field);
        }
        return inputs.contains(field.port()) ? obstacle : null;
    }

    void link(FieldAt source, FieldAt target) {
        sources.computeIfAbsent(target, same -> new ArrayList<>()).add(source);
        targets.computeIfAbsent(source, same -> new ArrayList<>()).add(target);
    }

    void giveUp(FieldAt target, String reason) {
        unknownSources.put(target, reason);
    }

    private void linkStore(@Nullable Transforms transforms) {
        Type store = storeOf(part);
        if (store == null || inputs.isEmpty()) {
            return;
        }
        String input = inputs.get(0);
        for (String sent : derivation.sent()) {
            // What is sent to a query chooses its rows.
            boolean isQuery = derivation.is(Derivation.Trait.READS);
            Leaves.named(requireNonNull(format(input)), sent)
                    .forEach(field -> (isQuery ? fields(FieldAt.STORE) : List.of(at(FieldAt.STORE, field)))
                            .forEach(target -> link(at(input, field), target)));
        }
        if (derivation.is(Derivation.Trait.WRITES)) {
            if (transforms == null || !transforms.link(FieldAt.STORE, store, call -> true, this)) {
                linkNamesakes(input, FieldAt.STORE);
            }
        } else if (declaration.isDataset() && derivation.sent().isEmpty()) {
            pass(input, FieldAt.STORE);
        }
    }

    private void linkOutput(Shape.Slot<Port> slot, @Nullable Transforms transforms) {
        Port port = slot.declared();
        String name = slot.name();
        Type format = format(name);
        boolean isMain = port.side() == Port.Side.RIGHT;
        boolean isMade = isMain
                && format != null
                && transforms != null
                && transforms.link(name, format, call -> gives(call, slot), this);
        if (declaration.isDataset() && (isMain || port.flows() == Port.Flows.NONE)) {
            pass(FieldAt.STORE, name);
        } else if (port.sharesFormatWith() != null) {
            pass(part.shape().portFor(port.sharesFormatWith(), slot.number()).name(), name);
            for (Derivation.Replacement replacement : derivation.replacements()) {
                replaced.add(at(name, replacement.field()));
                link(at(replacement.port(), replacement.source()), at(name, replacement.field()));
            }
        } else if (port.fixedFormat() != null && !(isMain && port.isFormatDefault())) {
            mix(name);
        } else if (!part.isChecked() || format == null) {
            giveUp(name, UNFINISHED);
        } else if (derivation.is(Derivation.Trait.READS) && (transforms == null || !transforms.takesOutside())) {
            linkNamesakes(FieldAt.STORE, name);
        } else if (derivation.is(Derivation.Trait.REREADS)) {
            reread(name, format);
        } else if (!isMade && !derivation.is(Derivation.Trait.INVENTS)) {
            giveUp(name, declaration.title() + " does not show what it does with its fields");
        }
    }

    private boolean gives(Derivation.Call call, Shape.Slot<Port> slot) {
        String named = derivation.portOf(call.entry().function());
        return named != null ? named.equals(slot.name()) : call.number() == slot.number();
    }

    private void reread(String output, Type format) {
        Type input = inputs.isEmpty() ? null : format(inputs.get(0));
        if (input == null
                || !Leaves.forEachOverlap(input, format, (from, to) -> link(at(inputs.get(0), from), at(output, to)))) {
            mix(output);
        }
    }

    /** Makes every field of an output come from all that comes in. */
    private void mix(String output) {
        FieldAt mixer = at(FieldAt.MIXER, "");
        if (!sources.containsKey(mixer)) {
            (inputs.isEmpty() ? List.of(FieldAt.STORE) : inputs)
                    .forEach(port -> fields(port).forEach(field -> link(field, mixer)));
        }
        fields(output).forEach(field -> link(mixer, field));
    }

    private void giveUp(String output, String reason) {
        obstacle = reason;
        fields(output).forEach(field -> giveUp(field, reason));
    }

    private void pass(String from, String to) {
        passes.add(Flow.of(part.label(), from, part.label(), to));
    }

    private void linkNamesakes(String from, String to) {
        Set<FieldAt> there = new HashSet<>(fields(to));
        fields(from).stream()
                .filter(field -> there.contains(at(to, field.field())))
                .forEach(field -> link(field, at(to, field.field())));
    }

    private List<FieldAt> fields(String port) {
        Type format = format(port);
        return format == null
                ? List.of()
                : leaves.apply(format).stream().map(field -> at(port, field)).toList();
    }

    private @Nullable Type format(String port) {
        return port.equals(FieldAt.STORE) ? storeOf(part) : part.formats().get(port);
    }

    private FieldAt at(String port, String field) {
        return new FieldAt(part.label(), port, field);
    }
}
