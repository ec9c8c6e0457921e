package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Groups;
import headwater.components.shared.InputDefaults;
import headwater.components.shared.KeyGroups;
import headwater.components.shared.KeyedRecords;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejects;
import headwater.components.shared.Stages;
import headwater.dml.codec.RecordLayout;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.program.Instance;
import headwater.dml.program.Program;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.sort.EntryStore;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What all the workers of one summarising component share. */
final class Summarizing {
    /** Groups in memory get most of max-core. The rest is for sorting records whose groups did not fit. */
    private static final double GROUPS_SHARE = 0.7;

    private static final double OVERFLOW_SHARE = 0.15;
    static final int ONE_GROUP_BYTES = 1 << 20;

    final Summary summary;
    final Plan plan;
    final Logic logic;
    final @Nullable Logic select;
    final RecordLayout input;
    final RowCodec lastRecordCodec;
    final Pages pages = new Pages();
    final InputDefaults defaults;
    /** Null unless aggregates are nested. */
    final @Nullable GrandTotal total;

    private volatile boolean lastRecordsDiffer;

    Summarizing(Summary summary, Plan plan) {
        this.summary = summary;
        this.plan = plan;
        plan.tolerate(summary.threshold());
        logic = new Logic(summary.program(), plan);
        select = Logic.ifAny(summary.select(), plan);
        input = plan.layout("in");
        lastRecordCodec = summary.cache() != null || Rejects.needWholeRecords(plan, "reject")
                ? RowCodec.whole(input.slots())
                : fieldsOfOutput();
        lastRecordsDiffer = summary.key() == null || keepsMoreThanKey();
        defaults = new InputDefaults(summary.inputDefaults(), plan);
        total = summary.isNested() ? new GrandTotal(logic, lastRecordCodec) : null;
        if (summary.cache() == null && summary.inputDefaults() == null) {
            BitSet keySlots =
                    summary.key() == null ? new BitSet() : newEncoder().slotsRead();
            Rejects.readOnly(plan, "in", keySlots, summary.program(), summary.select());
        }
    }

    /**
     * Whether a group must keep its latest record. Its first serves as well if only key fields are kept, until some worker
     * meets a key that is spelled in an unusual way, such as {@code 007}. Workers ask before they change any group.
     */
    boolean needsLastRecords(KeyedRecords keyed) {
        if (keyed.hasMetUnusual() && !lastRecordsDiffer) {
            lastRecordsDiffer = true;
        }
        return lastRecordsDiffer;
    }

    private boolean keepsMoreThanKey() {
        BitSet key = newEncoder().slotsRead();
        for (int slot = 0; slot < input.slots(); slot++) {
            if (lastRecordCodec.keeps(slot) && !key.get(slot)) {
                return true;
            }
        }
        return false;
    }

    Budget groupsBudget() {
        return plan.budget().part(GROUPS_SHARE);
    }

    EntryStore newOverflow(String port) {
        return newOverflow(RowCodec.whole(plan.layout(port).slots()));
    }

    /** For input that has been checked, so that no reject can ask for more of a record than the transform reads. */
    EntryStore newOverflowOfChecked() {
        BitSet slots = summary.program().program().slotsRead(input.slots());
        for (int slot = 0; slot < input.slots(); slot++) {
            slots.set(slot, slots.get(slot) || lastRecordCodec.keeps(slot));
        }
        return newOverflow(new RowCodec(input.slots(), slots));
    }

    private EntryStore newOverflow(RowCodec codec) {
        return EntryStore.forSorting(codec, plan.budget().part(OVERFLOW_SHARE), plan.spillArea());
    }

    /** For a worker that has one group in hand at a time. */
    Summarizer newSummarizer(Context context) {
        return new Summarizer(this, context, new Budget(ONE_GROUP_BYTES, 1));
    }

    @Nullable
    Call newSelect(Instance instance) {
        return select != null ? select.call().failingOnNull() : logic.callIfDefined(instance, Stages.INPUT_SELECT);
    }

    KeyEncoder newEncoder() {
        return new KeyEncoder(input, new KeyedFormat(input.type(), Objects.requireNonNull(summary.key())));
    }

    /** The groups of sorted input. */
    Groups newGroups(Summarizer summarizer) {
        return summarizer.keyChange != null ? Groups.byChange(summarizer.keyChange, input.slots()) : newKeyGroups();
    }

    KeyGroups newKeyGroups() {
        return new KeyGroups(newEncoder(), summary.checkSort() ? summary.key() : null);
    }

    /** Whether the keys of sorted input alone tell its groups, and what one makes does not depend on another. */
    boolean hasIndependentGroups() {
        return logic.isStateless()
                && total == null
                && select == null
                && summary.key() != null
                && summary.inputDefaults() == null
                && !summary.program().has(Stages.INPUT_SELECT)
                && !summary.program().has(Summary.KEY_CHANGE);
    }

    private RowCodec fieldsOfOutput() {
        Program program = summary.program().program();
        BitSet slots = summary.key() == null ? new BitSet() : newEncoder().slotsRead();
        slots.or(summary.form().slotsRead(program));
        return new RowCodec(input.slots(), slots);
    }
}
