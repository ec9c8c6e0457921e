package headwater.graph.component;

import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a component's fields come from each other, for lineage. Most components say nothing. Ports that share a format
 * pass their fields on, a dataset keeps those of its first port, and an output with a fixed format reports on all that
 * comes in. A transform's functions take the inputs and give the outputs whose formats they were checked for, and hand
 * each other records of any other type. Any output that is left has an unknown lineage.
 */
public final class Derivation {
    private final List<Call> calls = new ArrayList<>();
    private final Map<String, String> portsByFunction = new HashMap<>();
    private final List<Replacement> replacements = new ArrayList<>();
    private final List<Gathering> gatherings = new ArrayList<>();
    private final Set<String> sent = new LinkedHashSet<>();
    private final Set<Trait> traits = new HashSet<>();
    private @Nullable Type outside;

    /** A function, with the number of the parameter that holds it, and so of the output that it may give. */
    public record Call(Program program, EntryPoint entry, int number) {}

    /** In every output, a field takes its value from a field of an input. */
    public record Replacement(String field, String port, String source) {}

    /** A vector, which functions take, collects one field of the records that a function gives. */
    public record Gathering(Type vector, RecordType result, String field) {}

    public enum Trait {
        /** It reads its input's bytes in its output's format. */
        REREADS,
        /** Its output comes from no field. */
        INVENTS,
        /** Its file calls each field by name, so their order does not matter. */
        NAMES_FIELDS,
        /** Records come in from {@link Derivation#outside}. */
        READS,
        /** Records leave for {@link Derivation#outside}. */
        WRITES
    }

    public void has(Trait trait) {
        traits.add(trait);
    }

    /** Records of this format come from a file or a query, as a function's argument or else by name to the output. */
    public void reads(Type format) {
        outside = format;
        has(Trait.READS);
    }

    /** Records of this format go to a file, from a function or else by name from the input. */
    public void writes(Type format) {
        outside = format;
        has(Trait.WRITES);
    }

    /** A field of the input is bound to SQL. */
    public void sends(String field) {
        sent.add(field);
    }

    public void calls(Program program, EntryPoint entry, int number) {
        calls.add(new Call(program, entry, number));
    }

    /** For a program that the component has made for itself. */
    public void calls(CheckedProgram checked, int number) {
        for (String function : checked.functions()) {
            Procedure procedure = checked.program().entry(function).main();
            List<Type> arguments = new ArrayList<>();
            for (Variable parameter : procedure.parameters()) {
                arguments.add(parameter.type());
            }
            calls(
                    checked.program(),
                    EntryPoint.of(function, arguments, procedure.body().type()),
                    number);
        }
    }

    /** Says which output a function gives, where several may have its format. */
    public void gives(String function, String port) {
        portsByFunction.put(function, port);
    }

    public void replaces(String field, String port, String source) {
        replacements.add(new Replacement(field, port, source));
    }

    public void gathers(Type vector, RecordType result, String field) {
        gatherings.add(new Gathering(vector, result, field));
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public @Nullable Type outside() {
        return outside;
    }

    public Set<String> sent() {
        return sent;
    }

    public List<Call> functions() {
        return calls;
    }

    public @Nullable String portOf(String function) {
        return portsByFunction.get(function);
    }

    public List<Replacement> replacements() {
        return replacements;
    }

    public List<Gathering> gatherings() {
        return gatherings;
    }
}
