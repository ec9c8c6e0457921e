package headwater.components.summary;

import headwater.components.shared.Logic;
import headwater.components.shared.Stages;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.program.Program;
import headwater.dml.type.Type;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Setting;
import headwater.runtime.aggregate.Cells;
import java.util.BitSet;
import java.util.List;

/** Which functions of a package fold a group's records, and make the output. */
public abstract class Form {
    Form() {}

    /** The template form of Rollup or Scan, or the expanded one if the package has a temporary type. */
    public static Form of(String function, CheckContext context, Setting transform) {
        Type temporary = Stages.temporary(transform);
        Type in = context.format("in");
        Type out = context.format("out");
        return temporary == null
                ? new TemplateFold.WithAggregates(function, in, out)
                : new ExpandedFold.Expanded(function, temporary, in, Ending.of("", out), Ending.of("", out));
    }

    /** A scan that also ends each group with a record on the {@code rollup} port. */
    public static Form ofScanWithRollup(CheckContext context, Setting transform) {
        Type temporary = Stages.temporary(transform);
        if (temporary == null) {
            throw transform.invalid("expected a type named temporary_type");
        }
        context.derivation().gives("rollup_" + Stages.FINALIZE, ScanScript.ROLLUP_PORT);
        context.derivation().gives("scan_" + Stages.FINALIZE, "out");
        return new ExpandedFold.Expanded(
                "scan",
                temporary,
                context.format("in"),
                Ending.of("scan_", context.format("out")),
                Ending.of("rollup_", context.format(ScanScript.ROLLUP_PORT)));
    }

    public static Form ofAggregate(CheckContext context) {
        return new AggregateFold.Aggregation(context.format("in"), context.format("out"));
    }

    public static Form ofDenormalize(CheckContext context, Setting transform) {
        return new DenormalizeFold.Denormalization(context, transform);
    }

    /** The functions that make and filter the records of one output, and its format. */
    record Ending(String maker, String filter, Type format) {
        static Ending of(String prefix, Type format) {
            return new Ending(prefix + Stages.FINALIZE, prefix + Stages.OUTPUT_SELECT, format);
        }
    }

    /** All that the package must define. */
    abstract List<EntryPoint> calls();

    abstract Fold newFold(Logic logic, Instance instance, Cells cells);

    /** The slots of a group's last record that are read when the group ends. */
    abstract BitSet slotsRead(Program program);

    /** The filter of the output that is made for each record. */
    String recordFilter() {
        return Stages.OUTPUT_SELECT;
    }

    /** The filter of the output that is made for each group. */
    String groupFilter() {
        return Stages.OUTPUT_SELECT;
    }
}
