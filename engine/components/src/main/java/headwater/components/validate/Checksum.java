package headwater.components.validate;

import headwater.components.shared.Rejected;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Output;
import java.util.Arrays;
import java.util.zip.CRC32;

/** What is known of some records whatever their order: their number and size, and their CRC-32s combined in two ways. */
final class Checksum {
    static final String FORMAT = """
            record
              decimal("|") record_count;
              decimal("|") byte_count;
              decimal("|") crc_sum;
              decimal("\\n") crc_xor;
            end""";

    private final CRC32 crc = new CRC32();
    private long records;
    private long bytes;
    private long sum;
    private long xor;

    void addRecords(Batch batch) {
        RecordBuffer buffer = batch.records();
        for (int position = 0; position < batch.count(); position++) {
            int start = buffer.start(batch.record(position));
            int length = buffer.end(batch.record(position)) - start;
            crc.reset();
            crc.update(buffer.data, start, length);
            add(1, length, crc.getValue(), crc.getValue());
        }
    }

    void add(Checksum other) {
        add(other.records, other.bytes, other.sum, other.xor);
    }

    /** Adds a record of the {@link #FORMAT}. Throws {@link Rejected} unless it holds whole numbers. */
    void add(RecordRegister record) {
        try {
            add(field(record, 0), field(record, 1), field(record, 2), field(record, 3));
        } catch (DmlException | ArithmeticException invalid) {
            throw new Rejected(Cause.abort("this is not a record that Compute Checksum makes"));
        }
    }

    void send(RecordLayout layout, Output out) {
        RecordRegister record = (RecordRegister) layout.newRegister();
        record.rebuild();
        long[] values = values();
        for (int index = 0; index < values.length; index++) {
            ((DecimalRegister) record.blankField(index)).set(values[index], 0);
        }
        layout.append(record, out.buffer());
        out.added();
    }

    boolean matches(Checksum other) {
        return Arrays.equals(values(), other.values());
    }

    @Override
    public String toString() {
        return records + " records, " + bytes + " bytes, sum " + sum + ", xor " + xor;
    }

    private long[] values() {
        return new long[] {records, bytes, sum, xor};
    }

    private void add(long moreRecords, long moreBytes, long otherSum, long otherXor) {
        records += moreRecords;
        bytes += moreBytes;
        sum = (sum + otherSum) & Long.MAX_VALUE;
        xor ^= otherXor;
    }

    private static long field(RecordRegister record, int index) {
        return ((DecimalRegister) record.field(index)).toBigDecimal().longValueExact();
    }
}
