package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.IntegerType;
import headwater.dml.type.RealType;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;

/** IEEE reals. */
final class RealCodec extends ScalarCodec {
    private final IntegerCodec bits;

    RealCodec(RealType type) {
        super(Extent.fixed(type.size()), Encoding.BYTES);
        bits = new IntegerCodec(new IntegerType(type.size(), true, type.bigEndian()));
    }

    @Override
    public Register newRegister() {
        return new RealRegister();
    }

    @Override
    public void allocate(Register into, Fill fill) {
        ((RealRegister) into).set(0);
    }

    @Override
    void decode(Register into, byte[] data, int from, int to) {
        long raw = bits.get(data, from);
        ((RealRegister) into)
                .set(fixedSize() == Float.BYTES ? Float.intBitsToFloat((int) raw) : Double.longBitsToDouble(raw));
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        double real = ((RealRegister) value).value;
        bits.put(size == Float.BYTES ? Float.floatToRawIntBits((float) real) : Double.doubleToRawLongBits(real), out);
    }

    @Override
    boolean isText() {
        return false;
    }
}
