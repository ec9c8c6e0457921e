package headwater.runtime.sort;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.entry.Entries;
import headwater.runtime.memory.SpillFile;

/** A stretch of a spill file that holds entries in order. */
record Run(SpillFile file, long start, long end) {

    /** Adds runs to a file. */
    static final class Writer {
        private static final int BUFFER_BYTES = 1 << 17;

        private final SpillFile file;
        private final ByteSink buffer = new ByteSink(0);
        private long start;

        Writer(SpillFile file) {
            this.file = file;
        }

        void add(byte[] page, int at) {
            buffer.put(page, at, Entries.size(page, at));
            if (buffer.size >= BUFFER_BYTES) {
                flush();
            }
        }

        Run endRun() {
            flush();
            Run run = new Run(file, start, file.size());
            start = run.end();
            return run;
        }

        private void flush() {
            file.append(buffer.data, 0, buffer.size);
            buffer.size = 0;
        }
    }

    /** Steps through a run. The current entry is at {@link #at} in {@link #page}. */
    static final class Reader {
        int at;
        long prefix;

        private final Run run;
        private final int bufferBytes;
        private final ByteSink buffer;
        private long position;
        private int next;

        Reader(Run run, int bufferBytes) {
            this.run = run;
            this.bufferBytes = (int) Math.min(bufferBytes, run.end() - run.start());
            buffer = new ByteSink(this.bufferBytes);
            position = run.start();
        }

        byte[] page() {
            return buffer.data;
        }

        boolean next() {
            at = next;
            if (buffer.size - at < Entries.HEADER) {
                if (position == run.end()) {
                    return false;
                }
                refill(Entries.HEADER);
            }
            int size = Entries.size(buffer.data, at);
            if (buffer.size - at < size) {
                refill(size);
            }
            next = at + size;
            prefix = Entries.prefix(buffer.data, at, 0);
            return true;
        }

        private void refill(int needed) {
            buffer.size -= at;
            System.arraycopy(buffer.data, at, buffer.data, 0, buffer.size);
            at = 0;
            int length = (int) Math.min(Math.max(bufferBytes, needed) - buffer.size, run.end() - position);
            run.file().read(position, buffer.reserve(length), buffer.size, length);
            buffer.size += length;
            position += length;
        }
    }
}
