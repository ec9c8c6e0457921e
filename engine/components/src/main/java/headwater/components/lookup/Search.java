package headwater.components.lookup;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.function.KeyOrder;
import headwater.dml.function.Regex;
import headwater.dml.host.LookupSearch;
import headwater.dml.host.RunHost;
import headwater.dml.type.KeyField;
import headwater.dml.type.StringType;
import headwater.dml.type.Types;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.TextRegister;
import headwater.runtime.entry.EntryList;
import headwater.runtime.failure.JobFailure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Narrows a lookup file's rows by the exact fields, then by an interval, then by patterns. */
final class Search implements LookupSearch {
    private final RunHost caller;
    private final LookupKeys keys;
    private final boolean hasPatterns;
    private final Slice matches = new Slice();
    private final EntryList found = new EntryList(0);
    private final Map<Long, List<RowPattern>> patterns = new HashMap<>();
    private LookupIndex index;
    private Rows rows;
    private boolean ownsIndex;
    private boolean isGrowing;
    private long @Nullable [] sorted;

    /** One of a row's patterns, and the argument that it must be found in. */
    private record RowPattern(int argument, TextRegister text, Regex regex) {}

    /** @param ownsIndex whether no other search uses it */
    Search(LookupIndex index, boolean ownsIndex, RunHost caller) {
        this.ownsIndex = ownsIndex;
        this.caller = caller;
        this.index = index;
        rows = index.rows;
        keys = new LookupKeys(index.file, RecordLayout.of(index.file.arguments()));
        hasPatterns = !index.file.fields(KeyField.Match.REGEX).isEmpty();
    }

    @Override
    public int find(RecordRegister values, boolean local) {
        if (!encode(values)) {
            return 0;
        }
        index.findGroup(keys.exact, matches);
        Intervals intervals = index.intervals();
        if (intervals != null) {
            found.count = 0;
            intervals.collect(matches.from, matches.to, keys.bottom, found);
            Arrays.sort(found.addresses, 0, found.count);
            matches.set(found.addresses, 0, found.count);
        } else if (keys.bottom.size > 0) {
            matches.endAt(row -> rows.compareBottom(row, keys.bottom.data, 0, keys.bottom.size) > 0);
        }
        keepLocal(local);
        if (hasPatterns) {
            keep(row -> matchesPatterns(row, values));
        }
        if (intervals == null && keys.bottom.size > 0 && matches.size() > 0) {
            long greatest = matches.get(matches.size() - 1);
            matches.startAt(row -> rows.compareBottoms(row, greatest) == 0);
        }
        return matches.size();
    }

    @Override
    public int findRange(RecordRegister low, RecordRegister high, boolean local) {
        if (sorted == null) {
            sorted = index.sorted();
        }
        matches.set(sorted, 0, sorted.length);
        if (!encode(low)) {
            return 0;
        }
        matches.startAt(row -> rows.compareKey(row, keys.exact) >= 0);
        if (!encode(high)) {
            return 0;
        }
        matches.endAt(row -> rows.compareKey(row, keys.exact) > 0);
        keepLocal(local);
        return matches.size();
    }

    @Override
    public void read(int match, RecordRegister into) {
        rows.view(matches.get(match), into);
    }

    @Override
    public void add(RecordRegister record) {
        RecordBuffer added = new RecordBuffer(index.layout.slots(), 0);
        index.layout.append(record, added);
        try {
            if (!isGrowing) {
                LookupIndex copy = index.growingCopy();
                close();
                index = copy;
                rows = copy.rows;
                patterns.clear();
                ownsIndex = true;
                isGrowing = true;
            }
            index.append(added);
        } catch (JobFailure full) {
            throw DmlException.abort("in the lookup '" + index.file.label() + "', "
                    + full.cause().reason());
        }
        sorted = null;
    }

    @Override
    public void close() {
        if (ownsIndex) {
            rows.close();
        }
    }

    /** All of a serial file is local. */
    private void keepLocal(boolean local) {
        if (!local || index.partitions() <= 1) {
            return;
        }
        if (index.partitions() != caller.partitions()) {
            throw DmlException.abort("'" + index.file.label() + "' has " + index.partitions()
                    + " partitions and this component has " + caller.partitions() + ", so none is its own to search");
        }
        keep(row -> index.isIn(caller.partition(), row));
    }

    private void keep(LongPredicate test) {
        // The matches may be these very rows, which are overwritten only after they are read.
        found.count = 0;
        for (int match = 0; match < matches.size(); match++) {
            if (test.test(matches.get(match))) {
                found.add(0, matches.get(match));
            }
        }
        matches.set(found.addresses, 0, found.count);
    }

    /** Returns false if a value is NULL. */
    private boolean encode(RecordRegister values) {
        for (int field = 0; field < values.fieldCount(); field++) {
            if (values.field(field).isNull) {
                return false;
            }
        }
        try {
            keys.encode(values);
        } catch (DmlException invalid) {
            throw new DmlException("in the key for '" + index.file.label() + "', " + invalid.reason());
        }
        return true;
    }

    private boolean matchesPatterns(long row, RecordRegister values) {
        for (RowPattern pattern : patterns.computeIfAbsent(row, this::patternsOf)) {
            if (pattern.text().isNull
                    || !pattern.regex().isFoundIn((TextRegister) values.field(pattern.argument()), pattern.text())) {
                return false;
            }
        }
        return true;
    }

    private List<RowPattern> patternsOf(long row) {
        RecordRegister record = (RecordRegister) index.layout.newRegister();
        rows.view(row, record);
        List<RowPattern> ofRow = new ArrayList<>();
        List<KeyField> searched = index.file.searched();
        for (int argument = 0; argument < searched.size(); argument++) {
            KeyField field = searched.get(argument);
            if (field.match() == KeyField.Match.REGEX) {
                TextRegister text = new TextRegister(Types.encoding(field.type()));
                text.copyFrom(KeyOrder.part(record, field));
                if (!text.isNull && ((StringType) field.type()).extent().isFixed()) {
                    text.view(text.data, text.from, text.trimmedEnd());
                }
                ofRow.add(new RowPattern(argument, text, new Regex()));
            }
        }
        return ofRow;
    }
}
