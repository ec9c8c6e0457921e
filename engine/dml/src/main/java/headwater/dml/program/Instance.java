package headwater.dml.program;

import static java.util.Objects.requireNonNull;

import headwater.dml.compile.Code;
import headwater.dml.compile.Machine;
import headwater.dml.host.Stage;
import headwater.dml.typed.AggregateUse;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Procedure;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import java.util.HashMap;
import java.util.Map;

/** One copy of a program's globals, for one thread. Deep recursion needs that thread to have a large stack. */
public final class Instance {
    private final Program program;
    private final Code code;
    private final Machine machine;
    private final Map<Procedure, Routine.Calls> calls = new HashMap<>();

    Instance(Program program, Code code, Machine machine) {
        this.program = program;
        this.code = code;
        this.machine = machine;
    }

    /** A new routine, with argument registers of its own. */
    public Routine routine(String entryPoint) {
        return routine(program.entry(entryPoint).main());
    }

    /** For a program whose entry points were checked as {@linkplain EntryPoint#inStage stages}. */
    public void serve(Stage stage) {
        machine.context.stage = stage;
    }

    /** For an entry point that was checked as a template. All templates of one entry point share their aggregates' registers. */
    public Template template(String entryPoint) {
        CheckedEntry entry = program.entry(entryPoint);
        int count = entry.aggregates().size();
        Register[] inputs = new Register[count];
        IntegerRegister[] conditions = new IntegerRegister[count];
        Register[] results = new Register[count];
        for (int index = 0; index < count; index++) {
            AggregateUse use = entry.aggregates().get(index);
            inputs[index] = machine.register(use.input());
            conditions[index] = ((IntegerRegister) machine.register(use.qualifies())).set(1);
            results[index] = machine.register(use.result());
        }
        Routine prepare = routine(requireNonNull(entry.prepare()));
        return new Template(prepare, routine(entryPoint), inputs, conditions, results);
    }

    private Routine routine(Procedure procedure) {
        calls.putIfAbsent(procedure, new Routine.Calls());
        return new Routine(procedure, code, machine, requireNonNull(calls.get(procedure)));
    }
}
