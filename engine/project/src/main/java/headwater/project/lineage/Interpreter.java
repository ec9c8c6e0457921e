package headwater.project.lineage;

import headwater.dml.function.LookupCursor;
import headwater.dml.function.StageSupport;
import headwater.dml.type.AggregateKind;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.AggregateUse;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Runs a component's typed DML on {@link Sources} in place of values. What lasts from call to call only ever grows, so
 * its functions are run in rounds until one adds nothing.
 */
final class Interpreter {
    /** What DML can reach apart from its arguments. */
    interface Surroundings {
        /** A record of a lookup file. */
        Sources lookup(String label);

        /** The fields of its key. */
        Sources keyOf(String label);

        /** The record that the component has in hand. */
        Sources input();

        /** Stands for a value that cannot be followed. */
        Sources unknown(String reason);
    }

    private final Surroundings surroundings;

    /** Globals, aggregates, temporaries, lookups' cursors, and what recursive calls take and give. */
    private final Map<Object, Sources> lasting = new HashMap<>();

    private final Map<List<?>, Sources> results = new HashMap<>();
    private final Set<Procedure> running = new HashSet<>();
    private final Set<Procedure> recursive = new HashSet<>();
    private Sources latestSearch = Sources.NONE;
    private boolean hasGrown = true;

    Interpreter(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    /** Starts a round, unless the last one added nothing. */
    boolean nextRound() {
        boolean isNeeded = hasGrown;
        hasGrown = false;
        results.clear();
        return isNeeded;
    }

    Sources kept(Object place) {
        return lasting.getOrDefault(place, Sources.NONE);
    }

    void keep(Object place, Sources value) {
        Sources grown = kept(place).and(value);
        hasGrown |= !grown.equals(kept(place));
        lasting.put(place, grown);
    }

    Sources run(CheckedEntry entry, List<Sources> arguments) {
        if (entry.inner() != null) {
            run(entry.inner(), arguments);
        } else if (entry.prepare() != null) {
            call(entry.prepare(), arguments, Sources.NONE);
        }
        for (AggregateUse use : entry.aggregates()) {
            Sources input = kept(use.input());
            keep(
                    use.result(),
                    use.kind() == AggregateKind.ACCUMULATION
                            ? Sources.vector(use.result().type(), input)
                            : input);
        }
        return call(entry.main(), arguments, Sources.NONE);
    }

    /** @param control what decides whether the call is made */
    Sources call(Procedure procedure, List<Sources> arguments, Sources control) {
        if (running.contains(procedure)) {
            hasGrown |= recursive.add(procedure);
            for (int index = 0; index < arguments.size(); index++) {
                keep(List.of(procedure, index), arguments.get(index));
            }
            return kept(procedure);
        }
        List<?> key = List.of(procedure, arguments, control);
        Sources result = results.get(key);
        if (result == null) {
            running.add(procedure);
            Frame frame = new Frame(this, control);
            for (int index = 0; index < arguments.size(); index++) {
                frame.bind(
                        procedure.parameters().get(index), arguments.get(index).and(kept(List.of(procedure, index))));
            }
            result = frame.value(procedure.body());
            running.remove(procedure);
            results.put(key, result);
            if (recursive.contains(procedure)) {
                keep(procedure, result);
            }
        }
        return result;
    }

    /** An operator, a conversion or a built-in function. */
    Sources apply(Term.Apply call, List<Sources> arguments, Sources control) {
        Class<?> owner = call.method().getDeclaringClass();
        String name = call.method().getName();
        if (owner == LookupCursor.class && call.arguments().size() > 3 && !name.equals("load")) {
            return search(call, arguments, control);
        }
        if (owner == StageSupport.class && call.type() instanceof RecordType) {
            return surroundings.input();
        }
        if (name.equals("vectorLength")) {
            return arguments.get(0).part(Sources.LENGTH);
        }
        Sources result = switch (name) {
            case "evaluate" -> surroundings.unknown("the text that eval runs is not followed");
            case "readFile" -> surroundings.unknown("the file that read_file reads is not followed");
            default -> Sources.NONE;
        };
        Type element = call.type() instanceof VectorType vector ? vector.element() : call.type();
        for (int index = 0; index < arguments.size(); index++) {
            result = result.and(
                    within(call.type(), element, call.arguments().get(index).type(), arguments.get(index)));
        }
        return result;
    }

    /** A function of vectors moves their records about whole. Any other mixes all of an argument into its result. */
    private static Sources within(Type result, Type element, Type type, Sources argument) {
        if (Sources.hasParts(result) && Sources.hasParts(type)) {
            if (type instanceof VectorType vector && Types.same(vector.element(), element)) {
                return result instanceof VectorType ? argument : argument.part(Sources.ELEMENT);
            }
            if (result instanceof VectorType && Types.same(type, element)) {
                return Sources.vector(result, argument);
            }
        }
        return argument.flat();
    }

    /** Its arguments are the context, the lookup's label, a handle, and then those of the search. */
    private Sources search(Term.Apply call, List<Sources> arguments, Sources control) {
        String label = (String) ((Term.Helper) call.arguments().get(1)).value();
        List<String> added = List.of("added to", label);
        List<String> cursor = List.of("cursor of", label);
        Sources given = arguments.stream().map(Sources::flat).reduce(Sources.NONE, Sources::and);
        if (call.method().getName().equals("add")) {
            keep(added, arguments.get(3).and(control));
            return Sources.NONE;
        }
        if (call.type() instanceof RecordType) {
            boolean followsEarlierCall = ((Term.State) call.arguments().get(0)).isStateful();
            return surroundings
                    .lookup(label)
                    .and(kept(added))
                    .and(given)
                    .and(followsEarlierCall ? kept(cursor) : latestSearch);
        }
        latestSearch = given;
        keep(cursor, given);
        return given.and(surroundings.keyOf(label)).and(kept(added).flat());
    }
}
