package headwater.components.rows;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.memory.SpillArea;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.memory.SpilledBatch;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Blocks of rows that wait their turn: the first in memory, and the others in a spill file. */
public final class Blocks {
    private final SpillArea area;
    private final Deque<SpilledBatch> spilled = new ArrayDeque<>();
    private final ByteSink first = new ByteSink(0);
    private @Nullable SpillFile file;

    public Blocks(SpillArea area) {
        this.area = area;
    }

    /** Moves a block's bytes in. All are added before any is taken. */
    public void add(ByteSink block) {
        if (first.size == 0) {
            first.put(block.data, 0, block.size);
        } else if (block.size > 0) {
            if (file == null) {
                file = area.newFile();
            }
            spilled.add(SpilledBatch.write(file, block));
        }
        block.size = 0;
    }

    /** Moves the earliest block's bytes out, or returns false if there is none. */
    public boolean take(ByteSink block) {
        block.size = 0;
        if (first.size > 0) {
            block.put(first.data, 0, first.size);
            first.size = 0;
        } else if (!spilled.isEmpty()) {
            spilled.remove().read(block);
        }
        if (spilled.isEmpty() && file != null) {
            file.close();
            file = null;
        }
        return block.size > 0;
    }
}
