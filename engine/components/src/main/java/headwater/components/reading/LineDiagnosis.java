package headwater.components.reading;

import headwater.dml.bytes.Words;
import headwater.dml.codec.Slot;
import headwater.dml.type.Literals;
import headwater.dml.value.DmlException;
import java.nio.charset.StandardCharsets;

/** Says why a line does not fit its format, and what the likely cure is. */
final class LineDiagnosis {
    static final String QUOTED = "a field in double quotes holds a delimiter, so this looks like CSV: read it with"
            + " read-csv, or set quotes=literal if the quotes are ordinary data";

    private static final byte[] USUAL_SEPARATORS = {',', ';', '\t', '|'};

    private final LineFormat format;

    LineDiagnosis(LineFormat format) {
        this.format = format;
    }

    /** The line ran out, or could not be understood, in some field. */
    String tooShort(DmlException error, byte[] data, int from, int to) {
        String field = error.rule() == null ? "" : error.rule();
        int index = format.layout.slotOf(field);
        String reason = (field.isEmpty() ? "" : "field " + field + ": ") + error.reason();
        if (index >= 0 && format.layout.slot(index).delimiter().length > 0) {
            Slot slot = format.layout.slot(index);
            reason = "too few fields: the delimiter " + Literals.quote(slot.delimiter(), slot.encoding())
                    + " is missing" + (field.isEmpty() ? "" : " after field " + field);
        } else if (index >= 0 && format.layout.slot(index).size() >= 0) {
            reason = "the line is too short: it ends before field " + field + " is complete";
        }
        return reason + otherSeparator(data, from, to);
    }

    String tooLong(byte[] data, int from, int to) {
        return "the line goes on after its last field" + otherSeparator(data, from, to);
    }

    /** Whether a field that starts with a double quote holds a delimiter before the closing one. */
    boolean hasQuotedDelimiter(byte[] data, int from, int to) {
        for (int at = Words.indexOf(data, from, to, (byte) '"'); at >= 0; ) {
            int closing = Words.indexOf(data, at + 1, to, (byte) '"');
            boolean startsField = at == from || format.uses(data[at - 1]);
            while (startsField && closing >= 0 && closing + 1 < to && data[closing + 1] == '"') {
                closing = Words.indexOf(data, closing + 2, to, (byte) '"');
            }
            if (startsField && closing >= 0) {
                if (hasDelimiter(data, at, closing)) {
                    return true;
                }
                closing = Words.indexOf(data, closing + 1, to, (byte) '"');
            }
            at = closing;
        }
        return false;
    }

    boolean hasDelimiter(byte[] data, int from, int to) {
        for (int at = from; at < to; at++) {
            if (format.uses(data[at])) {
                return true;
            }
        }
        return false;
    }

    private String otherSeparator(byte[] data, int from, int to) {
        byte likeliest = 0;
        int most = 0;
        for (byte separator : USUAL_SEPARATORS) {
            int count = 0;
            for (int at = from; at < to && !format.uses(separator); at++) {
                count += data[at] == separator ? 1 : 0;
            }
            if (count > most) {
                most = count;
                likeliest = separator;
            }
        }
        String separator = Literals.quote(new String(new byte[] {likeliest}, StandardCharsets.ISO_8859_1));
        return most == 0 ? "" : "; the line has " + separator + " in it, which may be this file's separator";
    }
}
