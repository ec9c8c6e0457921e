package headwater.dml.function;

import headwater.dml.host.LookupSearch;
import headwater.dml.value.RecordRegister;
import org.jspecify.annotations.Nullable;

/** A place among the matches of a lookup file's latest search. The static methods are what compiled DML calls. */
public final class LookupCursor {
    private static final int BEFORE_FIRST = -1;

    private final LookupSearch search;
    private int count;
    private int position = BEFORE_FIRST;

    private LookupCursor(LookupSearch search) {
        this.search = search;
    }

    public static long count(Context context, String label, RecordRegister key) {
        LookupCursor cursor = of(context, label).emptied();
        return cursor.restart(cursor.search.find(key));
    }

    public static long countRange(Context context, String label, RecordRegister low, RecordRegister high) {
        LookupCursor cursor = of(context, label).emptied();
        return cursor.restart(cursor.search.findRange(low, high));
    }

    public static @Nullable RecordRegister moveTo(RecordRegister result, Context context, String label, long match) {
        return of(context, label).read(match, result);
    }

    public static @Nullable RecordRegister moveBy(RecordRegister result, Context context, String label, long matches) {
        LookupCursor cursor = of(context, label);
        return cursor.read(cursor.position + matches, result);
    }

    private static LookupCursor of(Context context, String label) {
        LookupCursor cursor = context.cursors.get(label);
        if (cursor == null) {
            cursor = new LookupCursor(context.host.newSearch(label));
            context.cursors.put(label, cursor);
        }
        return cursor;
    }

    /** A search that fails must not leave the matches of the one before. */
    private LookupCursor emptied() {
        restart(0);
        return this;
    }

    private int restart(int matches) {
        count = matches;
        position = BEFORE_FIRST;
        return matches;
    }

    private @Nullable RecordRegister read(long match, RecordRegister result) {
        position = (int) Math.max(BEFORE_FIRST, Math.min(count, match));
        if (position == BEFORE_FIRST || position == count) {
            return null;
        }
        search.read(position, result);
        return result;
    }
}
