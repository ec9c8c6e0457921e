package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.StringType;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;

/** Strings and voids. */
final class TextCodec extends ScalarCodec {
    private final StringType type;

    TextCodec(StringType type) {
        super(type.extent(), type.encoding());
        this.type = type;
    }

    @Override
    public Register newRegister() {
        return new TextRegister(encoding);
    }

    @Override
    public void allocate(Register into, Fill fill) {
        TextRegister text = (TextRegister) into;
        ByteSink sink = text.begin();
        pad(sink, 0, fixedSize());
        text.finish(sink);
    }

    @Override
    public boolean isValid(Register value) {
        return ((TextRegister) value).length() <= type.maximumLength();
    }

    @Override
    void decode(Register into, byte[] data, int from, int to) {
        ((TextRegister) into).view(data, from, to);
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        int start = out.size;
        ((TextRegister) value).appendText(out);
        pad(out, start, size);
    }

    @Override
    boolean isText() {
        return !type.isVoid();
    }

    @Override
    boolean isVerbatim() {
        return true;
    }
}
