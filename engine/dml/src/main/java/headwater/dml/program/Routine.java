package headwater.dml.program;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.value.Register;

/** An entry point. */
public final class Routine {
    public Register argument(int index) {
        throw new UnsupportedOperationException();
    }

    public void view(int index, RecordBuffer buffer, int record) {
        throw new UnsupportedOperationException();
    }

    public Truth test() {
        throw new UnsupportedOperationException();
    }

    public Register call() {
        throw new UnsupportedOperationException();
    }

    public boolean emit(RecordBuffer out) {
        throw new UnsupportedOperationException();
    }
}
