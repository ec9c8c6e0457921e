package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.DateFormat;
import headwater.dml.type.Encoding;
import headwater.dml.type.MomentType;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.Register;
import headwater.dml.value.Transcoder;

/** Dates and datetimes. */
final class MomentCodec extends ScalarCodec {
    private final DateFormat format;

    MomentCodec(MomentType type) {
        super(type.extent(), type.encoding());
        format = type.format();
    }

    @Override
    public Register newRegister() {
        return new MomentRegister(format);
    }

    @Override
    public void allocate(Register into, Fill fill) {
        ((MomentRegister) into).set(0, 0);
    }

    @Override
    public boolean isValid(Register value) {
        MomentRegister moment = (MomentRegister) value;
        if (format.lacksCentury() && moment.hasText()) {
            DateFormat anyCentury = new DateFormat(format.pattern(), 2000);
            return anyCentury.parse(moment.data, moment.from, moment.to) != DateFormat.INVALID;
        }
        return moment.tryParse();
    }

    @Override
    void decode(Register into, byte[] data, int from, int to) {
        viewAsUtf8((MomentRegister) into, data, from, to);
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        MomentRegister moment = (MomentRegister) value;
        int start = out.size;
        moment.appendTo(out);
        if (size != VARIABLE) {
            while ((out.size - start) * encoding.unit() > size && out.data[out.size - 1] == ' ') {
                out.size--;
            }
        }
        Transcoder.convertTail(out, start, encoding);
        if (size != VARIABLE && out.size - start > size) {
            // Invalid text is the usual cause, and says more than its length would.
            moment.parse();
        }
        pad(out, start, size);
    }

    @Override
    boolean isText() {
        return true;
    }

    @Override
    boolean isVerbatim() {
        return encoding == Encoding.UTF_8;
    }
}
