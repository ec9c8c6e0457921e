package headwater.components.values;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.Transcoder;
import java.util.HexFormat;

/** Gives the UTF-8 text of strings, dates and, in hexadecimal, voids. It belongs to one thread. */
public final class Texts {
    private final TextRegister text = new TextRegister(Encoding.UTF_8);

    /** The text of a value that is not NULL, until the next call. A date or an invalid decimal loses its padding. */
    public TextRegister of(Register value) {
        if (value instanceof TextRegister string && string.encoding == Encoding.BYTES) {
            return text.set(HexFormat.of().formatHex(string.data, string.from, string.to));
        }
        if (value instanceof TextRegister string) {
            Transcoder.view(text, string.data, string.from, string.to, string.encoding, Encoding.UTF_8);
            return text;
        }
        ByteSink sink = text.begin();
        if (value instanceof MomentRegister moment) {
            moment.appendTo(sink);
        } else {
            ((DecimalRegister) value).appendText(sink);
        }
        text.finish(sink);
        text.to = text.trimmedEnd();
        return text;
    }
}
