package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.Register;

/** Dates that are stored as a binary count of days. */
final class DayNumberCodec extends ScalarCodec {
    private final IntegerCodec number;

    DayNumberCodec(IntegerType type) {
        super(Extent.fixed(type.size()), Encoding.BYTES);
        number = new IntegerCodec(type);
    }

    @Override
    public Register newRegister() {
        return new MomentRegister(MomentType.DATE.format());
    }

    @Override
    public void allocate(Register into, Fill fill) {
        ((MomentRegister) into).set(0, 0);
    }

    @Override
    public boolean isValid(Register value) {
        return ((MomentRegister) value).tryParse();
    }

    @Override
    void decode(Register into, byte[] data, int from, int to) {
        ((MomentRegister) into).setDay(number.get(data, from));
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        number.put(((MomentRegister) value).day(), out);
    }

    @Override
    boolean isText() {
        return false;
    }
}
