package headwater.project.lineage;

import static java.util.Objects.requireNonNull;

import headwater.dml.host.LookupDeclaration;
import headwater.dml.type.IntegerType;
import headwater.dml.type.KeyField;
import headwater.dml.type.Type;
import headwater.graph.check.Circuit;
import headwater.graph.component.Derivation;
import headwater.graph.model.Endpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Follows fields through the functions that one component calls. */
final class Transforms implements Interpreter.Surroundings {
    private final Circuit circuit;
    private final Circuit.Part part;
    private final Derivation derivation;
    private final List<String> inputs;
    private final Interpreter interpreter = new Interpreter(this);

    /** What each number of a {@link Sources} stands for: a field, or why the value cannot be followed. */
    private final List<Object> origins = new ArrayList<>();

    private final Map<Endpoint, Sources> records = new HashMap<>();
    private final Map<String, Sources> unknowns = new HashMap<>();
    private final IdentityHashMap<Derivation.Call, Sources> results = new IdentityHashMap<>();
    private boolean takesOutside;

    /** Runs the functions. */
    Transforms(Circuit circuit, Circuit.Part part, List<String> inputs) {
        this.circuit = circuit;
        this.part = part;
        this.inputs = inputs;
        derivation = part.derivation();
        while (interpreter.nextRound()) {
            derivation.functions().forEach(this::run);
        }
    }

    /** Whether a function takes the records that the component reads from outside the graph. */
    boolean takesOutside() {
        return takesOutside;
    }

    /** Links the fields of a port to what its functions make them from, and gives whether it has any. */
    boolean link(String port, Type format, Predicate<Derivation.Call> gives, Transfer transfer) {
        Optional<Sources> made = derivation.functions().stream()
                .filter(call -> call.entry().result() == format && gives.test(call))
                .map(call -> requireNonNull(results.get(call)))
                .reduce(Sources::and);
        made.ifPresent(record -> record.forEachLeaf(
                format,
                (field, numbers) -> numbers.mapToObj(origins::get).forEach(origin -> {
                    FieldAt target = new FieldAt(part.label(), port, field);
                    if (origin instanceof FieldAt source) {
                        transfer.link(source, target);
                    } else {
                        transfer.giveUp(target, origin.toString());
                    }
                })));
        return made.isPresent();
    }

    @Override
    public Sources lookup(String label) {
        return record(label, FieldAt.STORE, declared(label).format());
    }

    @Override
    public Sources keyOf(String label) {
        Sources key = Sources.NONE;
        for (KeyField.Match match : KeyField.Match.values()) {
            for (KeyField field : declared(label).fields(match)) {
                Sources value = lookup(label);
                for (int index : field.indexes()) {
                    value = value.part(index);
                }
                key = key.and(value.flat());
            }
        }
        return key;
    }

    @Override
    public Sources input() {
        return input(0);
    }

    @Override
    public Sources unknown(String reason) {
        return unknowns.computeIfAbsent(reason, this::number);
    }

    private void run(Derivation.Call call) {
        List<Type> types = call.entry().arguments();
        List<Type> formats = inputs.stream().map(part.formats()::get).toList();
        // A temporary comes before the inputs, and may have the format of one.
        int first = Collections.lastIndexOfSubList(identities(types), identities(formats));
        List<Sources> arguments = new ArrayList<>();
        for (Type type : types) {
            int input = first < 0 ? -1 : arguments.size() - first;
            if (input >= 0 && input < inputs.size()) {
                arguments.add(input(input));
            } else if (derivation.is(Derivation.Trait.READS) && type == derivation.outside()) {
                takesOutside = true;
                arguments.add(record(part.label(), FieldAt.STORE, type));
            } else {
                // A count of records or of passes comes from no field.
                arguments.add(type == IntegerType.LONG ? Sources.NONE : interpreter.kept(new Identity(type)));
            }
        }
        Sources result = interpreter.run(call.program().entry(call.entry().function()), arguments);
        results.put(call, result);
        Type given = call.entry().result();
        if (given != null && isHandedOn(given)) {
            interpreter.keep(new Identity(given), result);
        }
        for (Derivation.Gathering gathering : derivation.gatherings()) {
            if (gathering.result() == given) {
                int element = gathering.result().indexOf(gathering.field());
                Sources choice = result.with(
                                element, gathering.result().fields().size(), Sources.NONE)
                        .flat();
                interpreter.keep(
                        new Identity(gathering.vector()),
                        Sources.vector(gathering.vector(), result.part(element)).and(choice));
            }
        }
    }

    /** Keeping a result that no function takes would only cost another round. */
    private boolean isHandedOn(Type result) {
        return derivation.functions().stream()
                .anyMatch(call -> identities(call.entry().arguments()).contains(new Identity(result)));
    }

    private Sources input(int index) {
        return record(
                part.label(), inputs.get(index), requireNonNull(part.formats().get(inputs.get(index))));
    }

    private Sources record(String component, String port, Type format) {
        return records.computeIfAbsent(
                new Endpoint(component, port),
                same -> Sources.shaped(format, field -> number(new FieldAt(component, port, field))));
    }

    private Sources number(Object origin) {
        origins.add(origin);
        return Sources.of(origins.size() - 1);
    }

    private LookupDeclaration declared(String label) {
        return requireNonNull(requireNonNull(circuit.parts().get(label)).lookup());
    }

    private static List<Identity> identities(List<Type> types) {
        return types.stream().map(Identity::new).toList();
    }

    /** A type by identity: one that merely looks the same belongs to another port or temporary. */
    private record Identity(Type type) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Identity that && type == that.type;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(type);
        }
    }
}
