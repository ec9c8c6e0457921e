package headwater.dml.syntax;

import headwater.dml.type.Literals;

/** Reads the escapes of a string literal. */
final class StringEscapes {
    private static final String NAMED = "nrtabfv\\\"'";
    private static final String MEANT = "\n\r\t\007\b\f\013\\\"'";

    private StringEscapes() {}

    /** The value of a token, which has its quotes and perhaps a prefix. */
    static String value(String token) {
        StringBuilder value = new StringBuilder();
        int end = token.length() - 1;
        int at = token.charAt(0) == token.charAt(end) ? 1 : 2;
        while (at < end) {
            char next = token.charAt(at++);
            if (next == '\\') {
                at = escape(token, at, end, value);
            } else {
                value.append(next);
            }
        }
        return value.toString();
    }

    private static int escape(String token, int at, int end, StringBuilder value) {
        char letter = token.charAt(at);
        int named = NAMED.indexOf(letter);
        int octalEnd = digitsEnd(token, at, Math.min(end, at + (letter < '4' ? 3 : 2)), 8);
        int hexEnd = digitsEnd(token, at + 1, Math.min(end, at + (letter == 'u' ? 5 : 3)), 16);
        if (named >= 0) {
            value.append(MEANT.charAt(named));
            return at + 1;
        }
        if (octalEnd > at) {
            value.append(Literals.rawByte(Integer.parseInt(token, at, octalEnd, 8)));
            return octalEnd;
        }
        if ((letter == 'x' && hexEnd > at + 1) || (letter == 'u' && hexEnd == at + 5)) {
            int code = Integer.parseInt(token, at + 1, hexEnd, 16);
            value.append(letter == 'x' ? Literals.rawByte(code) : (char) code);
            return hexEnd;
        }
        value.append('\\');
        return at;
    }

    private static int digitsEnd(String token, int from, int limit, int radix) {
        int at = from;
        while (at < limit && token.charAt(at) < 128 && Character.digit(token.charAt(at), radix) >= 0) {
            at++;
        }
        return at;
    }
}
