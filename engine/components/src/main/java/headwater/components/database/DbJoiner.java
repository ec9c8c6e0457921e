package headwater.components.database;

import static java.util.Objects.requireNonNull;

import headwater.components.jdbc.Sql;
import headwater.components.rows.RowParser;
import headwater.components.session.Reading;
import headwater.components.session.Sessions;
import headwater.components.session.Writing;
import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One partition of a Join with DB. It queries for a whole batch, and only then sends records, which may have to wait. */
final class DbJoiner implements Processor {
    private final JoinWithDb.Settings settings;
    private final Context context;
    private final Consumer<Batch> finder;
    private final Matches matches;
    private final Call join;
    private final Rejector rejector;
    private final Output out;
    private final Output unused;
    private final @Nullable RecordLayout layout;
    private final RecordBuffer result;
    private final ByteSink block = new ByteSink(0);
    private @Nullable RowParser parser;
    private boolean isAscii;
    private int at;
    private long taken;

    static void plan(JoinWithDb.Settings settings, Plan plan) {
        Writing writing = settings.use().writes() ? Sessions.writing(plan) : null;
        Reading reading = writing == null ? Sessions.reading(plan, settings.use()) : null;
        Logic logic = new Logic(settings.program(), plan);
        plan.script().inOrder("in", context -> new DbJoiner(settings, plan, context, logic, writing, reading));
    }

    private DbJoiner(
            JoinWithDb.Settings settings,
            Plan plan,
            Context context,
            Logic logic,
            @Nullable Writing writing,
            @Nullable Reading reading) {
        this.settings = settings;
        this.context = context;
        matches = new Matches(settings, plan);
        join = logic.call();
        rejector = Rejector.of(plan, context);
        out = context.output("out");
        unused = context.output("unused");
        layout = settings.result() == null ? null : RecordLayout.of(settings.result());
        result = new RecordBuffer(layout == null ? 1 : layout.slots(), 0);
        finder = writing != null
                ? batch -> findAndWrite(writing, batch)
                : batch -> requireNonNull(reading).hold(this.context, link -> {
                    matches.find(link, batch);
                    return true;
                });
    }

    @Override
    public void process(Batch batch) {
        finder.accept(batch);
        RecordBuffer records = batch.records();
        for (int position = 0; position < batch.count(); position++) {
            int record = batch.record(position);
            String fault = matches.faults.get(position);
            Cause cause = fault == null ? null : Cause.reject(fault);
            for (int match = 0; match < matches.counts[position]; match++) {
                nextRow();
                cause = cause == null ? emit(records, record, true) : cause;
            }
            if (cause == null && matches.counts[position] == 0) {
                if (settings.needsMatch()) {
                    unused.copy(records, record);
                } else {
                    cause = emit(records, record, false);
                }
            }
            if (cause != null) {
                rejector.reject(records, record, batch.number(position), cause);
            }
        }
    }

    private void findAndWrite(Writing writing, Batch batch) {
        writing.hold(context, link -> {
            if (taken == 0) {
                List<Sql> all = Statements.unbound(settings.onMiss());
                all.add(settings.select().sql());
                DatabaseComponent.requireTransactions(link, settings.use(), all);
            }
            matches.find(link, batch);
            taken += batch.count();
            writing.progress.reach(taken, 0, !matches.changers.isEmpty(), Map.of());
            if (writing.progress.needsRepeating()) {
                RecordBuffer changers = new RecordBuffer(batch.records().slots, 0);
                matches.changers.stream().forEach(position -> changers.add(batch.records(), batch.record(position)));
                writing.progress.session().repeatAfterRollback(changers, matches::repeat);
            }
            return true;
        });
    }

    private void nextRow() {
        if (layout == null) {
            return;
        }
        if (parser == null) {
            parser = new RowParser(layout, requireNonNull(matches.matching), false);
        }
        if (at == block.size) {
            matches.rows.take(block);
            isAscii = Bytes.isAscii(block.data, 0, block.size);
            at = 0;
        }
        at = parser.scan(block.data, at);
    }

    /** Null if it worked. */
    private @Nullable Cause emit(RecordBuffer records, int record, boolean hasRow) {
        try {
            if (parser != null && hasRow) {
                result.truncate(0);
                parser.append(block.data, isAscii, result);
                join.with(1, result, 0);
            } else if (layout != null) {
                join.withNull(1);
            }
            join.with(0, records, record).emit(out.buffer());
            out.added();
            return null;
        } catch (DmlException misfit) {
            return Cause.reject(misfit.reason());
        } catch (Rejected rejected) {
            return rejected.cause();
        }
    }
}
