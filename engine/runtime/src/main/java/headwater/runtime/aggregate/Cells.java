package headwater.runtime.aggregate;

import headwater.dml.bytes.Words;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.memory.Arena;
import headwater.runtime.memory.Pages;

/**
 * Bytes of any length inside state of a fixed width. The state holds the address of a cell, or zero for an empty one; the
 * cell holds its length, its capacity and the bytes. A worker can read any cell of the same pages.
 */
public final class Cells {
    public static final int WIDTH = Long.BYTES;

    private static final int HEADER = 2 * Integer.BYTES;
    private static final int LARGEST = 1 << 29;
    private static final byte[] NO_PAGE = new byte[HEADER + Long.BYTES];

    private final Pages pages;
    private final Arena arena;
    private final UndoLog undoLog = new UndoLog();

    public Cells(Pages pages, Arena arena) {
        this.pages = pages;
        this.arena = arena;
    }

    public byte[] page(byte[] state, int at) {
        long address = Words.get(state, at);
        return address == 0 ? NO_PAGE : pages.page(address);
    }

    /** Where the bytes start in the cell's {@link #page}. */
    public int start(byte[] state, int at) {
        return Pages.offset(Words.get(state, at)) + HEADER;
    }

    public int length(byte[] state, int at) {
        return Words.getInt(page(state, at), start(state, at) - HEADER);
    }

    /** Whether the cell that starts there has just that length, and can be written over with no more ado. */
    boolean isReusable(byte[] page, int start, int length) {
        return length > 0 && Words.getInt(page, start - HEADER) == length && !undoLog.isActive();
    }

    public void set(byte[] state, int at, byte[] bytes, int from, int length) {
        resize(state, at, length, 0);
        System.arraycopy(bytes, from, page(state, at), start(state, at), length);
    }

    public void copy(byte[] state, int at, byte[] other, int otherAt) {
        set(state, at, page(other, otherAt), start(other, otherAt), length(other, otherAt));
    }

    public void append(byte[] state, int at, byte[] bytes, int from, int length) {
        int old = length(state, at);
        resize(state, at, old + length, old);
        System.arraycopy(bytes, from, page(state, at), start(state, at) + old, length);
    }

    /** Sets the length, keeping that many of the first bytes. The cell may move. */
    public void resize(byte[] state, int at, int length, int kept) {
        byte[] page = page(state, at);
        int start = start(state, at);
        int capacity = Words.getInt(page, start - Integer.BYTES);
        if (length <= capacity && capacity > 0) {
            undoLog.save(page, start - HEADER, Integer.BYTES);
            undoLog.save(page, start + kept, Words.getInt(page, start - HEADER) - kept);
            Words.putInt(page, start - HEADER, length);
        } else {
            move(state, at, length, Math.max(length, 2 * capacity));
            if (kept > 0) {
                System.arraycopy(page, start, page(state, at), start(state, at), kept);
            }
        }
    }

    /** Notes some state as it is now, so that changes to it and to its cells can be undone until the next mark. */
    public void mark(byte[] state, int at, int width) {
        undoLog.restart();
        undoLog.save(state, at, width);
    }

    /** Returns to the last mark, if there was one. */
    public void undo() {
        undoLog.undo();
    }

    private void move(byte[] state, int at, int length, int wanted) {
        if (length > LARGEST) {
            throw new JobFailure("one group's aggregate is larger than the limit of 512 MB");
        }
        int capacity = (Math.min(wanted, LARGEST) + Long.BYTES) & -Long.BYTES;
        long address = arena.allocate(HEADER + capacity);
        Words.putInt(pages.page(address), Pages.offset(address), length);
        Words.putInt(pages.page(address), Pages.offset(address) + Integer.BYTES, capacity);
        Words.put(state, at, address);
    }
}
