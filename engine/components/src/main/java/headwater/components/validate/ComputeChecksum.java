package headwater.components.validate;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.ArrayList;
import java.util.List;

/** Sums a flow up in one record. */
@AutoService(Component.class)
public final class ComputeChecksum implements RunnableComponent<Type> {
    private static final Declaration DECLARATION = Declaration.program(
                    "compute-checksum", "Compute Checksum", Category.VALIDATE)
            .summary("Makes a checksum of a flow that does not depend on its order.")
            .help("""
                    The one record, made even for empty input, has record_count, byte_count, and crc_sum and crc_xor, \
                    which combine the CRC-32 of each record's bytes. Each partition makes its own, and Compare \
                    Checksums adds them up.""")
            .ports(Common.IN, Port.output("out", "The checksum.").format(Checksum.FORMAT))
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Type check(CheckContext context) {
        return context.format("in");
    }

    @Override
    public void plan(Type format, Plan plan) {
        List<Checksum> parts = new ArrayList<>();
        plan.script().eachBatch("in", context -> {
            Checksum part = new Checksum();
            parts.add(part);
            return part::addRecords;
        });
        plan.script().then(context -> {
            Checksum whole = new Checksum();
            parts.forEach(whole::add);
            whole.send(plan.layout("out"), context.output("out"));
        });
    }
}
