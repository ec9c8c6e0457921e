package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.streams.RecordBytes;
import headwater.components.streams.RecordCutter;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.Slot;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;
import java.util.BitSet;

/** Reads the same bytes in another format. */
@AutoService(Component.class)
public final class RedefineFormat implements RunnableComponent<Type> {
    private static final Declaration DECLARATION = Declaration.program(
                    "redefine-format", "Redefine Format", Category.MISCELLANEOUS)
            .summary("Reads the bytes of a flow again in another record format.")
            .help("""
                    Nothing is converted, and a new record may be part of an old one or span several. Bytes left \
                    over at the end fail the job. To convert fields, use Reformat.""")
            .ports(Common.IN, Port.output("out", "The same bytes, as records of this port's format."))
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Type check(CheckContext context) {
        return context.format("out");
    }

    @Override
    public void plan(Type format, Plan plan) {
        plan.script().inOrder("in", context -> new Rereader(plan.layout("in"), new RecordCutter(plan, context)));
    }

    private static final class Rereader implements Processor {
        private final RecordCutter cutter;

        /** The slots that a flow has and a file would not. */
        private final BitSet hidden = new BitSet();

        Rereader(RecordLayout input, RecordCutter cutter) {
            this.cutter = cutter;
            for (int slot = 0; slot < input.slots(); slot++) {
                hidden.set(slot, input.slot(slot).content() == Slot.Content.VECTOR_LENGTHS);
            }
        }

        @Override
        public void process(Batch batch) {
            if (hidden.isEmpty()) {
                RecordBytes.appendUnchecked(batch, cutter.bytes());
            } else {
                for (int position = 0; position < batch.count(); position++) {
                    appendVisible(batch.records(), batch.record(position));
                }
            }
            cutter.cut();
        }

        @Override
        public void finish() {
            cutter.finish();
        }

        private void appendVisible(RecordBuffer records, int record) {
            for (int slot = hidden.nextClearBit(0); slot < records.slots; slot = hidden.nextClearBit(slot + 1)) {
                int bound = record * records.slots + slot;
                cutter.bytes()
                        .put(records.data, records.bounds[bound], records.bounds[bound + 1] - records.bounds[bound]);
            }
        }
    }
}
