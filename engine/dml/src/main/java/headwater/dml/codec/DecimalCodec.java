package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.value.Bytes;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.Errors;
import headwater.dml.value.Register;
import headwater.dml.value.Transcoder;
import java.math.RoundingMode;

/** Decimals written as text. With an implied point the register keeps only text that is invalid. */
final class DecimalCodec extends ScalarCodec {
    private final DecimalType type;
    private final boolean hasImpliedPoint;
    private final boolean allowsExponent;

    DecimalCodec(DecimalType type) {
        super(type.extent(), type.encoding());
        this.type = type;
        hasImpliedPoint = type.storage() == DecimalType.Storage.IMPLIED_POINT;
        allowsExponent = type.has(DecimalType.Option.ALLOW_EXPONENT);
    }

    @Override
    public Register newRegister() {
        return new DecimalRegister();
    }

    @Override
    public void allocate(Register into, Fill fill) {
        ((DecimalRegister) into).set(0, 0);
    }

    @Override
    public boolean isValid(Register value) {
        DecimalRegister decimal = (DecimalRegister) value;
        return decimal.tryParse()
                && !(decimal.hasText() && decimal.length() > type.maximumLength() / encoding.unit())
                && !(type.has(DecimalType.Option.UNSIGNED) && decimal.signum() < 0);
    }

    @Override
    void decode(Register into, byte[] data, int from, int to) {
        DecimalRegister decimal = (DecimalRegister) into;
        viewAsUtf8(decimal, data, from, to);
        if (allowsExponent && !decimal.tryParse()) {
            DecimalFormats.readExponent(decimal);
        } else if (hasImpliedPoint && decimal.tryParse()) {
            boolean hasPoint = Words.indexOf(decimal.data, decimal.from, decimal.to, (byte) '.') >= 0;
            Decimals.movePoint(decimal, decimal, hasPoint ? 0 : -type.scale());
        }
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        DecimalRegister decimal = (DecimalRegister) value;
        int width = size == VARIABLE ? VARIABLE : size / encoding.unit();
        int start = out.size;
        if (decimal.hasText() && (width == VARIABLE || decimal.length() <= width) && !mustReformat(decimal, width)) {
            decimal.appendText(out);
            Bytes.insert(out, start, Math.max(0, width - decimal.length()), (byte) ' ');
        } else if (hasImpliedPoint) {
            DecimalRegister digits = new DecimalRegister();
            Decimals.round(digits, decimal, type.scale(), RoundingMode.HALF_UP);
            DecimalFormats.print(Decimals.movePoint(digits, digits, type.scale()), 0, type, width, out);
        } else {
            DecimalFormats.print(decimal, type.scale(), type, width, out);
        }
        if (width != VARIABLE && out.size - start > width) {
            throw Errors.doesNotFit(decimal, type);
        }
        Transcoder.convertTail(out, start, encoding);
    }

    private boolean mustReformat(DecimalRegister decimal, int width) {
        boolean needsZeros = decimal.length() < width && type.has(DecimalType.Option.ZEROFILL);
        return (hasImpliedPoint || needsZeros) && decimal.tryParse();
    }

    @Override
    boolean isText() {
        return true;
    }

    @Override
    boolean isVerbatim() {
        return encoding == Encoding.UTF_8 && !hasImpliedPoint && !allowsExponent;
    }
}
