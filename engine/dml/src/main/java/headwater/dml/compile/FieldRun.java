package headwater.dml.compile;

import headwater.dml.codec.FieldCodec;
import headwater.dml.codec.RecordCodec;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adjacent output fields whose bytes can be copied from adjacent slots of one record; or one field that cannot. */
final class FieldRun {
    final List<Term.FieldValue> fields = new ArrayList<>();

    /** The record that is copied from; null for a field that must be computed. */
    @Nullable
    Variable source;

    int sourceSlot;
    int slots;

    /** The delimiters of the last field, in the source and in the output. Only these may differ. */
    byte[] sourceDelimiter = new byte[0];

    byte[] delimiter = new byte[0];

    static List<FieldRun> split(Term.Build build, Code code) {
        List<FieldRun> runs = new ArrayList<>();
        for (Term.FieldValue value : build.fields()) {
            FieldRun next = of(value, build.type(), code);
            if (runs.isEmpty() || !runs.get(runs.size() - 1).absorb(next)) {
                runs.add(next);
            }
        }
        return runs;
    }

    private static FieldRun of(Term.FieldValue value, RecordType type, Code code) {
        FieldRun run = new FieldRun();
        run.fields.add(value);
        Term term = Trees.withoutRetyping(value.value());
        Term first = term instanceof Term.OrElse either ? Trees.withoutRetyping(either.first()) : term;
        if (first instanceof Term.FieldRead read
                && read.record() instanceof Term.Read record
                && code.codec(record.type()) instanceof RecordCodec sourceCodec) {
            Field target = type.field(value.index());
            FieldCodec from = sourceCodec.field(read.index());
            String marker = read.field().nullMarker();
            if (from.isSelfContained()
                    && !target.hasNullFlag()
                    && (marker == null || (first == term && marker.equals(target.nullMarker())))
                    && Types.sameButForDelimiter(read.type(), target.type())
                    && delimiter(target.type()).length <= Long.BYTES) {
                run.source = record.variable();
                run.sourceSlot = from.slot();
                run.slots = from.slots();
                run.sourceDelimiter = delimiter(read.type());
                run.delimiter = delimiter(target.type());
            }
        }
        return run;
    }

    private static byte[] delimiter(Type type) {
        Extent extent = Types.textExtent(type);
        return extent == null ? new byte[0] : extent.delimiter();
    }

    boolean changesDelimiter() {
        return !Arrays.equals(sourceDelimiter, delimiter);
    }

    private boolean absorb(FieldRun next) {
        if (source == null || source != next.source || sourceSlot + slots != next.sourceSlot || changesDelimiter()) {
            return false;
        }
        fields.addAll(next.fields);
        slots += next.slots;
        sourceDelimiter = next.sourceDelimiter;
        delimiter = next.delimiter;
        return true;
    }
}
