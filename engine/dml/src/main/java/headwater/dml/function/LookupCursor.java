package headwater.dml.function;

import headwater.dml.host.Host;
import headwater.dml.host.LookupSearch;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.TextRegister;
import org.jspecify.annotations.Nullable;

/** A place among the matches of a lookup file's latest search. The static methods are what compiled DML calls. */
public final class LookupCursor {
    /** In place of a handle: the label's own file. */
    public static final long NO_HANDLE = Long.MIN_VALUE;

    public static final long NOT_LOADED = -1;

    private static final int BEFORE_FIRST = -1;

    private final String label;
    private final LookupSearch search;
    private int count;
    private int position = BEFORE_FIRST;

    private LookupCursor(String label, LookupSearch search) {
        this.label = label;
        this.search = search;
    }

    public static long count(Context context, String label, long handle, long local, RecordRegister key) {
        LookupCursor cursor = of(context, label, handle).emptied();
        return cursor.restart(cursor.search.find(key, local != 0));
    }

    public static long countRange(
            Context context, String label, long handle, long local, RecordRegister low, RecordRegister high) {
        LookupCursor cursor = of(context, label, handle).emptied();
        return cursor.restart(cursor.search.findRange(low, high, local != 0));
    }

    public static @Nullable RecordRegister moveTo(
            RecordRegister result, Context context, String label, long handle, long match) {
        return of(context, label, handle).read(match, result);
    }

    public static @Nullable RecordRegister moveBy(
            RecordRegister result, Context context, String label, long handle, long matches) {
        LookupCursor cursor = of(context, label, handle);
        return cursor.read(cursor.position + matches, result);
    }

    public static long add(Context context, String label, long handle, RecordRegister record) {
        of(context, label, handle).emptied().search.add(record);
        return 1;
    }

    public static long load(Context context, String label, Host host, TextRegister path) {
        return newHandle(context, label, context.host.lookup(label).load(FileFunctions.file(host, path), context.host));
    }

    public static long create(Context context, String label) {
        return newHandle(context, label, context.host.lookup(label).create(context.host));
    }

    public static long unload(Context context, long handle) {
        LookupCursor cursor = context.handles.remove(handle);
        if (cursor != null) {
            cursor.search.close();
        }
        return cursor == null ? 0 : 1;
    }

    private static long newHandle(Context context, String label, LookupSearch search) {
        context.handles.put(++context.handlesMade, new LookupCursor(label, search));
        return context.handlesMade;
    }

    private static LookupCursor of(Context context, String label, long handle) {
        if (handle != NO_HANDLE) {
            return loaded(context, label, handle);
        }
        LookupCursor cursor = context.latestCursor;
        if (cursor == null || !cursor.label.equals(label)) {
            cursor = context.cursors.get(label);
            if (cursor == null) {
                cursor = new LookupCursor(label, context.host.lookup(label).search(context.host));
                context.cursors.put(label, cursor);
            }
            context.latestCursor = cursor;
        }
        return cursor;
    }

    private static LookupCursor loaded(Context context, String label, long handle) {
        LookupCursor cursor = context.handles.get(handle);
        if (cursor == null) {
            throw new DmlException(
                    "the handle for '" + label + "' is not loaded; lookup_load or lookup_create gives one");
        }
        if (!cursor.label.equals(label)) {
            throw new DmlException("the handle was made for '" + cursor.label + "', not for '" + label + "'");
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
