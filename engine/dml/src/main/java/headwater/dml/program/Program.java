package headwater.dml.program;

import headwater.dml.compile.Code;
import headwater.dml.compile.Machine;
import headwater.dml.compile.Methods;
import headwater.dml.function.Context;
import headwater.dml.function.StageSupport;
import headwater.dml.host.RunHost;
import headwater.dml.type.Type;
import headwater.dml.typed.AggregateUse;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Node;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checked DML, which threads can share. Bytecode is generated for a function when it is first called. */
public final class Program {
    private final Map<String, CheckedEntry> entries;
    private final List<Procedure> roots = new ArrayList<>();
    private final Code code;

    public Program(Map<String, CheckedEntry> entries) {
        this.entries = new LinkedHashMap<>(entries);
        for (Map.Entry<String, CheckedEntry> entry : entries.entrySet()) {
            if (entry.getValue().inner() != null) {
                this.entries.put(
                        EntryPoint.inner(entry.getKey()), entry.getValue().inner());
            }
        }
        for (CheckedEntry entry : this.entries.values()) {
            roots.add(entry.main());
            if (entry.prepare() != null) {
                roots.add(entry.prepare());
            }
        }
        code = new Code(roots);
    }

    /** Whether it assigns no global, reads no sequence and has no other effect, so that records can go to any instance. */
    public boolean isStateless() {
        return code.isStateless();
    }

    public boolean has(String entryPoint) {
        return entries.containsKey(entryPoint);
    }

    public Set<String> entryPoints() {
        return Collections.unmodifiableSet(entries.keySet());
    }

    /** Whether it may call {@code SaveInputRecord}. */
    public boolean savesRecords() {
        return callsStage("save");
    }

    /** Whether it may call {@code LastRowInGroup}. */
    public boolean looksAhead() {
        return callsStage("arrival");
    }

    public Type resultType(String entryPoint) {
        return entry(entryPoint).main().body().type();
    }

    /** The slots of an argument that the entry point, or for a template its {@code finish}, may read. */
    public BitSet slotsRead(String entryPoint, int argument) {
        Procedure procedure = entry(entryPoint).main();
        return SlotUse.of(procedure, procedure.parameters().get(argument), code);
    }

    /** The slots that any entry point may read of any argument that a record with that many slots could be. */
    public BitSet slotsRead(int recordSlots) {
        BitSet slots = new BitSet();
        for (Procedure procedure : roots) {
            for (Variable parameter : procedure.parameters()) {
                if (code.codec(parameter.type()).slots() == recordSlots) {
                    slots.or(SlotUse.of(procedure, parameter, code));
                }
            }
        }
        return slots;
    }

    /** In the order in which {@link Template} numbers them. */
    public List<Aggregate> aggregates(String entryPoint) {
        List<Aggregate> aggregates = new ArrayList<>();
        for (AggregateUse use : entry(entryPoint).aggregates()) {
            aggregates.add(
                    new Aggregate(use.kind(), use.input().type(), use.result().type(), use.hasCondition()));
        }
        return aggregates;
    }

    public Instance newInstance(RunHost host) {
        return newInstance(host, Context.NO_STEP_LIMIT);
    }

    /** An instance that aborts once it has taken that many loop passes and calls. */
    public Instance newInstance(RunHost host, long stepLimit) {
        return new Instance(this, code, new Machine(code, new Context(host, stepLimit)));
    }

    /** The typed tree of an entry point. */
    public CheckedEntry entry(String entryPoint) {
        CheckedEntry entry = entries.get(entryPoint);
        if (entry == null) {
            throw new IllegalArgumentException("the program was not checked for " + entryPoint);
        }
        return entry;
    }

    private boolean callsStage(String method) {
        for (Node node : Trees.reachable(roots)) {
            if (node instanceof Term.Apply apply && apply.method().equals(Methods.named(StageSupport.class, method))) {
                return true;
            }
        }
        return false;
    }
}
