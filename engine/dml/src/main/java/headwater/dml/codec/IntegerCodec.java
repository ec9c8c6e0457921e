package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.IntegerType;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;

/** Binary integers. */
final class IntegerCodec extends ScalarCodec {
    private final IntegerType type;

    IntegerCodec(IntegerType type) {
        super(Extent.fixed(type.size()), Encoding.BYTES);
        this.type = type;
    }

    @Override
    public Register newRegister() {
        return new IntegerRegister();
    }

    @Override
    public void allocate(Register into, Fill fill) {
        ((IntegerRegister) into).set(0);
    }

    @Override
    void decode(Register into, byte[] data, int from, int to) {
        ((IntegerRegister) into).set(get(data, from));
    }

    long bits(byte[] data, int from) {
        long bits = 0;
        for (int index = 0; index < type.size(); index++) {
            bits = bits << Byte.SIZE | (data[from + (type.bigEndian() ? index : type.size() - 1 - index)] & 0xFF);
        }
        return bits;
    }

    long get(byte[] data, int from) {
        long bits = bits(data, from);
        int unused = Long.SIZE - Byte.SIZE * type.size();
        if (!type.signed() && bits < 0) {
            throw new DmlException(Long.toUnsignedString(bits) + " is above the largest integer, " + Long.MAX_VALUE);
        }
        return type.signed() ? bits << unused >> unused : bits;
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        put(((IntegerRegister) value).value, out);
    }

    void put(long value, ByteSink out) {
        if (value < type.minimum() || value > type.maximum()) {
            throw Errors.doesNotFit(value, type);
        }
        long bits = type.bigEndian() ? Long.reverseBytes(value << (Long.SIZE - Byte.SIZE * type.size())) : value;
        Words.put(out.reserve(Long.BYTES), out.size, bits);
        out.size += type.size();
    }

    @Override
    boolean isText() {
        return false;
    }
}
