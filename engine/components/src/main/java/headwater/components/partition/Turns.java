package headwater.components.partition;

import headwater.dml.bytes.RecordBuffer;

/** Gives each output its number of records, and then starts again. */
final class Turns implements Dealer.Method {
    private final int[] lengths;
    private int output;
    private int given;

    /** @param lengths not all zero */
    Turns(int[] lengths) {
        this.lengths = lengths;
    }

    @Override
    public int choose(RecordBuffer records, int record) {
        while (given == lengths[output]) {
            given = 0;
            output = output + 1 == lengths.length ? 0 : output + 1;
        }
        given++;
        return output;
    }
}
