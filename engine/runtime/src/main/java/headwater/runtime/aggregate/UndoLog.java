package headwater.runtime.aggregate;

import headwater.dml.bytes.ByteSink;
import java.util.ArrayList;
import java.util.List;

/** Copies of bytes that are about to be overwritten. It keeps none until it is first restarted. */
final class UndoLog {
    private final List<Saved> saved = new ArrayList<>();
    private final ByteSink bytes = new ByteSink(0);
    private boolean active;

    private static final class Saved {
        final byte[] page;
        final int at;
        final int length;

        Saved(byte[] page, int at, int length) {
            this.page = page;
            this.at = at;
            this.length = length;
        }
    }

    boolean isActive() {
        return active;
    }

    void restart() {
        active = true;
        saved.clear();
        bytes.size = 0;
    }

    void save(byte[] page, int at, int length) {
        if (active) {
            saved.add(new Saved(page, at, length));
            bytes.put(page, at, length);
        }
    }

    void undo() {
        while (!saved.isEmpty()) {
            Saved latest = saved.remove(saved.size() - 1);
            bytes.size -= latest.length;
            System.arraycopy(bytes.data, bytes.size, latest.page, latest.at, latest.length);
        }
    }
}
