package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.IntegerType;
import headwater.dml.type.RealType;
import headwater.dml.value.IbmReals;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;

/** Binary floating point. */
final class RealCodec extends ScalarCodec {
    private final IntegerCodec bits;
    private final boolean ibm;

    RealCodec(RealType type) {
        super(Extent.fixed(type.size()), Encoding.BYTES);
        bits = new IntegerCodec(new IntegerType(type.size(), true, type.bigEndian()));
        ibm = type.ibm();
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
        if (ibm) {
            ((RealRegister) into).set(IbmReals.toDouble(raw, fixedSize()));
            return;
        }
        ((RealRegister) into)
                .set(fixedSize() == Float.BYTES ? Float.intBitsToFloat((int) raw) : Double.longBitsToDouble(raw));
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        double real = ((RealRegister) value).value;
        if (ibm) {
            bits.put(IbmReals.toBits(real, size), out);
            return;
        }
        bits.put(size == Float.BYTES ? Float.floatToRawIntBits((float) real) : Double.doubleToRawLongBits(real), out);
    }

    @Override
    boolean isText() {
        return false;
    }
}
