package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.streams.RecordBytes;
import headwater.components.streams.RecordCutter;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;

/** Reads the same bytes in another format. */
@AutoService(Component.class)
public final class RedefineFormat implements RunnableComponent<Type> {
    private static final Declaration DECLARATION = Declaration.program(
                    "redefine-format", "Redefine Format", Category.MISCELLANEOUS)
            .summary("Reads the bytes of a flow again in another record format.")
            .help("""
                    Nothing is converted, and a new record may be part of an old one or span several. Bytes left \
                    over at the end fail the job, and so does a value that holds its own delimiter. To convert fields, use Reformat.""")
            .ports(Common.IN, Port.output("out", "The same bytes, as records of this port's format."))
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Type check(CheckContext context) {
        context.derivation().has(Derivation.Trait.REREADS);
        return context.format("out");
    }

    @Override
    public void plan(Type format, Plan plan) {
        plan.script().inOrder("in", context -> new Rereader(plan, context));
    }

    private static final class Rereader implements Processor {
        private final RecordBytes bytes;
        private final RecordCutter cutter;

        Rereader(Plan plan, Context context) {
            bytes = new RecordBytes(plan, context, true, "the new format");
            cutter = new RecordCutter(plan, context);
        }

        @Override
        public void process(Batch batch) {
            bytes.append(batch, cutter.bytes());
            cutter.cut();
        }

        @Override
        public void finish() {
            cutter.finish();
        }
    }
}
