package headwater.components.json;

import headwater.components.reading.Framing;

/** Finds the elements of a top-level array, by its brackets and quotes alone, in bytes that start with one. */
final class ArrayFraming implements Framing {
    @Override
    public int lastCut(byte[] data, int end) {
        int cut = 0;
        for (int at = elementEnd(data, 0, end); at < end && data[at] == ','; at = elementEnd(data, cut, end)) {
            cut = at + 1;
        }
        return cut;
    }

    /** The index of the comma or closing bracket after the element that starts at {@code from}, or else {@code end}. */
    static int elementEnd(byte[] data, int from, int end) {
        int depth = 0;
        for (int at = from; at < end; at++) {
            byte character = data[at];
            if (character == '"') {
                at++;
                while (at < end && data[at] != '"') {
                    at += data[at] == '\\' ? 2 : 1;
                }
            } else if (character == '{' || character == '[') {
                depth++;
            } else if (character == '}' || character == ']') {
                depth--;
            }
            if (depth < 0 || (depth == 0 && character == ',')) {
                return at;
            }
        }
        return end;
    }

    /** The index of the first byte that is not white space, or {@code end}. */
    static int skipSpace(byte[] data, int from, int end) {
        int at = from;
        while (at < end && (data[at] == ' ' || data[at] == '\n' || data[at] == '\r' || data[at] == '\t')) {
            at++;
        }
        return at;
    }
}
