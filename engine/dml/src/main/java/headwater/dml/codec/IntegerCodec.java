package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.IntegerType;
import headwater.dml.value.Errors;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;

/** Binary integers. */
final class IntegerCodec extends ScalarCodec {
    private final IntegerType type;
    private final boolean isUnsignedLong;

    IntegerCodec(IntegerType type) {
        super(Extent.fixed(type.size()), Encoding.BYTES);
        this.type = type;
        isUnsignedLong = IntegerType.isUnsignedLong(type);
    }

    @Override
    public Register newRegister() {
        return new IntegerRegister(isUnsignedLong);
    }

    @Override
    public void allocate(Register into, Fill fill) {
        ((IntegerRegister) into).set(0);
    }

    @Override
    void decode(Register into, byte[] data, int from, int to) {
        ((IntegerRegister) into).set(isUnsignedLong ? bits(data, from) : get(data, from));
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
            throw Errors.aboveSignedRange(bits);
        }
        return type.signed() ? bits << unused >> unused : bits;
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        if (isUnsignedLong) {
            putBits(((IntegerRegister) value).value, out);
        } else {
            put(((IntegerRegister) value).value, out);
        }
    }

    void put(long value, ByteSink out) {
        if (value < type.minimum() || value > type.maximum()) {
            throw Errors.doesNotFit(value, type);
        }
        putBits(value, out);
    }

    private void putBits(long value, ByteSink out) {
        long bits = type.bigEndian() ? Long.reverseBytes(value << (Long.SIZE - Byte.SIZE * type.size())) : value;
        Words.put(out.reserve(Long.BYTES), out.size, bits);
        out.size += type.size();
    }

    @Override
    boolean isText() {
        return false;
    }
}
