package headwater.dml.check;

import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.type.Encoding;
import java.util.List;

/** What the words before a type say. Those of a record are the defaults of its fields. */
record Prefixes(
        Encoding encoding,
        boolean bigEndian,
        boolean saysLittleEndian,
        boolean unsigned,
        boolean packed,
        boolean zoned,
        boolean ibm) {
    static Prefixes defaults(Encoding encoding) {
        return new Prefixes(encoding, false, false, false, false, false, false);
    }

    /** For the type of a length prefix, which shares only the character set and the byte order. */
    Prefixes forLength() {
        return new Prefixes(encoding, bigEndian, saysLittleEndian, false, false, false, false);
    }

    Prefixes with(List<Word> words) {
        Encoding set = encoding;
        boolean big = bigEndian;
        boolean little = saysLittleEndian;
        boolean noSign = unsigned;
        boolean isPacked = packed;
        boolean isZoned = zoned;
        boolean isIbm = ibm;
        for (Word word : words) {
            String text = word.text();
            switch (text) {
                case "big", "little" -> {
                    big = text.equals("big");
                    little = !big;
                }
                case "signed", "unsigned" -> noSign = text.equals("unsigned");
                case "packed", "zoned" -> {
                    isPacked = text.equals("packed");
                    isZoned = !isPacked;
                }
                case "ibm", "ieee" -> isIbm = text.equals("ibm");
                case "endian" -> {}
                default -> set = ScalarTypes.encoding(text, word.span());
            }
        }
        if (set.unit() == 2 && (big || little)) {
            set = ScalarTypes.encoding(big ? "UTF-16BE" : "UTF-16LE", Span.NOWHERE);
        }
        return new Prefixes(set, big, little, noSign, isPacked, isZoned, isIbm);
    }
}
