package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.program.Program;
import headwater.dml.program.Template;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.runtime.aggregate.Aggregates;
import headwater.runtime.aggregate.Cells;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/** The template form: one function with aggregates in it. */
final class TemplateFold implements Fold.Lasting {
    final Aggregates aggregates;

    private final Call prepare;
    private final Call finish;

    TemplateFold(Logic logic, Instance instance, String function, Cells cells) {
        Template template = instance.template(function);
        prepare = logic.call(template.prepare(), function);
        finish = logic.call(template.finish(), function);
        aggregates = new Aggregates(logic.checked().program().aggregates(function), template, cells);
    }

    /** Evaluates the aggregates' arguments, which is all of {@link #add} that can reject a record. */
    void prepare(RecordBuffer records, int record) {
        var unused = prepare.with(0, records, record).run();
    }

    @Override
    public int width() {
        return aggregates.width();
    }

    @Override
    public void add(byte[] state, int at, RecordBuffer records, int record, long number) {
        prepare(records, record);
        try {
            aggregates.add(state, at, number);
        } catch (DmlException error) {
            // Other aggregates have taken the record already, so the group can no longer be right.
            throw new Rejected(prepare.rejected(error).cause().asFatal());
        }
    }

    @Override
    public void cells(byte[] state, int at, IntConsumer found) {
        aggregates.cells(state, at, found);
    }

    @Override
    public void finish(byte[] state, int at, RecordBuffer records, int record, RecordBuffer out) {
        giveResults(state, at);
        finish.with(0, records, record).emit(out);
    }

    /** Sets the results that the template's DML reads. */
    void giveResults(byte[] state, int at) {
        try {
            aggregates.finish(state, at);
        } catch (DmlException error) {
            throw finish.rejected(error);
        }
    }

    static final class WithAggregates extends Form {
        private final EntryPoint call;

        WithAggregates(String function, Type in, Type out) {
            call = EntryPoint.template(function, in, out);
        }

        @Override
        List<EntryPoint> calls() {
            return List.of(call);
        }

        @Override
        Fold newFold(Logic logic, Instance instance, Cells cells) {
            return new TemplateFold(logic, instance, perGroup(logic.checked().program()), cells);
        }

        @Override
        BitSet slotsRead(Program program) {
            BitSet slots = program.slotsRead(call.function(), 0);
            slots.or(program.slotsRead(perGroup(program), 0));
            return slots;
        }

        private String perGroup(Program program) {
            String inner = EntryPoint.inner(call.function());
            return program.has(inner) ? inner : call.function();
        }
    }
}
