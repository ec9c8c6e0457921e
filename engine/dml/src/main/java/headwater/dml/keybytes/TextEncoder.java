package headwater.dml.keybytes;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.Encoding;
import headwater.dml.type.KeyField.Collation;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.value.Bytes;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.Transcoder;
import headwater.dml.value.ViewRegister;
import java.util.List;

/** Writes strings so that they compare as if padded with blanks, and voids as they are. */
abstract class TextEncoder extends ValueEncoder {
    final TextRegister converted;

    private TextEncoder(Encoding encoding) {
        converted = new TextRegister(encoding);
    }

    static ValueEncoder of(List<Type> types, Collation collation) {
        StringType first = (StringType) types.get(0);
        boolean oneEncoding = first.encoding().unit() == 1;
        boolean oneSize = first.extent().isFixed();
        for (Type type : types) {
            StringType string = (StringType) type;
            oneEncoding &= string.encoding() == first.encoding();
            oneSize &= string.extent().isFixed()
                    && string.extent().size() == first.extent().size();
        }
        if (collation != Collation.MACHINE && !first.isVoid()) {
            return new Dictionary(collation == Collation.INDEX);
        }
        if (oneEncoding && oneSize) {
            return new Fixed(first.encoding());
        }
        return first.isVoid() ? new Raw() : new Padded(oneEncoding ? first.encoding() : Encoding.UTF_8);
    }

    static ValueEncoder byValue(StringType type, Collation collation) {
        if (type.isVoid()) {
            return new Raw();
        }
        return collation == Collation.MACHINE ? new Padded(Encoding.UTF_8) : of(List.of(type), collation);
    }

    @Override
    final void write(Register value, ByteSink out) {
        TextRegister text = (TextRegister) value;
        if (text.encoding != converted.encoding) {
            Transcoder.view(converted, text.data, text.from, text.to, text.encoding, converted.encoding);
            text = converted;
        }
        writeText(text, out);
    }

    abstract void writeText(TextRegister text, ByteSink out);

    private static final class Fixed extends TextEncoder {
        Fixed(Encoding encoding) {
            super(encoding);
        }

        @Override
        boolean writeUsual(byte[] data, int from, int to, ViewRegister spare, ByteSink out) {
            Bytes.append(out, data, from, to - from);
            return true;
        }

        @Override
        void writeText(TextRegister text, ByteSink out) {
            text.appendText(out);
        }
    }

    private static final class Raw extends TextEncoder {
        Raw() {
            super(Encoding.BYTES);
        }

        @Override
        void writeText(TextRegister text, ByteSink out) {
            for (int at = text.from; at < text.to; at++) {
                out.put(text.data[at]);
                if (text.data[at] == 0) {
                    out.put((byte) 1);
                }
            }
            putBigEndian(0, 2, out);
        }
    }

    /**
     * The end mark stands for endless blanks, so it sorts just below a blank that leads on to an ordinary character, and
     * just above one that leads on to a control character. Control characters are escaped to make room for the marks.
     */
    private static final class Padded extends TextEncoder {
        private final int blank;

        Padded(Encoding encoding) {
            super(encoding);
            blank = encoding.blank()[0];
        }

        @Override
        void writeText(TextRegister text, ByteSink out) {
            int end = text.trimmedEnd();
            if (!copyOrdinary(text.data, text.from, end, out)) {
                writeEscaped(text.data, text.from, end, out);
            }
            out.put((byte) (blank - 1));
        }

        @Override
        boolean writeUsual(byte[] data, int from, int to, ViewRegister spare, ByteSink out) {
            if (((TextRegister) spare).encoding != converted.encoding || (to > from && data[to - 1] == blank)) {
                return false;
            }
            int length = to - from;
            if (length < Long.BYTES && from <= data.length - Long.BYTES) {
                long word = Words.get(data, from);
                long used = Words.mask(length);
                if (((word - blank * Words.ONES) & ~word & used & Words.HIGH_BITS) != 0) {
                    return false;
                }
                Words.put(
                        out.reserve(Long.BYTES), out.size, (word & used) | (long) (blank - 1) << (Byte.SIZE * length));
                out.size += length + 1;
                return true;
            }
            if (!copyOrdinary(data, from, to, out)) {
                return false;
            }
            out.put((byte) (blank - 1));
            return true;
        }

        /** Copies a word at a time, unless there is a control character or no room to read a last word. */
        private boolean copyOrdinary(byte[] data, int from, int to, ByteSink out) {
            if (to > data.length - Long.BYTES) {
                return false;
            }
            byte[] target = out.reserve(to - from);
            long blanks = blank * Words.ONES;
            long controls = 0;
            for (int at = from; at < to; at += Long.BYTES) {
                long word = Words.get(data, at);
                Words.put(target, out.size + at - from, word);
                controls |= (word - blanks) & ~word & Words.mask(to - at);
            }
            if ((controls & Words.HIGH_BITS) != 0) {
                return false;
            }
            out.size += to - from;
            return true;
        }

        private void writeEscaped(byte[] data, int from, int to, ByteSink out) {
            int nextOther = from;
            for (int at = from; at < to; at++) {
                nextOther = Math.max(nextOther, at);
                while (data[nextOther] == blank) {
                    nextOther++;
                }
                boolean leadsToControl = (data[nextOther] & 0xFF) < blank;
                if (leadsToControl && nextOther == at) {
                    out.put((byte) 0);
                }
                out.put(leadsToControl && nextOther > at ? (byte) (blank - 2) : data[at]);
            }
        }
    }

    /** Digits, then {@code AaBb...Zz}, then the blank. Other characters are ignored, or else come first. */
    private static final class Dictionary extends TextEncoder {
        private static final byte OTHER = 1;
        private static final int FIRST_DIGIT = 2;
        private static final int FIRST_LETTER = FIRST_DIGIT + 10;
        private static final byte BLANK = (byte) 0xFE;
        private static final byte END = (byte) 0xFF;

        private final boolean othersCount;

        Dictionary(boolean othersCount) {
            super(Encoding.UTF_8);
            this.othersCount = othersCount;
        }

        @Override
        void writeText(TextRegister text, ByteSink out) {
            int end = out.size;
            for (int at = text.from; at < text.to; at++) {
                byte character = text.data[at];
                if (character == ' ') {
                    out.put(BLANK);
                    continue;
                }
                if (character >= '0' && character <= '9') {
                    out.put((byte) (FIRST_DIGIT + character - '0'));
                } else if (character >= 'A' && character <= 'Z') {
                    out.put((byte) (FIRST_LETTER + 2 * (character - 'A')));
                } else if (character >= 'a' && character <= 'z') {
                    out.put((byte) (FIRST_LETTER + 2 * (character - 'a') + 1));
                } else if (othersCount) {
                    out.put(OTHER);
                    out.put(character);
                } else {
                    continue;
                }
                end = out.size;
            }
            out.size = end;
            out.put(END);
        }
    }
}
