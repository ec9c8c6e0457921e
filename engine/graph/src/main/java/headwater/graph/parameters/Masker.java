package headwater.graph.parameters;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Hides the values of secret parameters in text that is about to be shown or stored. Any thread may use it. */
public final class Masker {
    public static final String MASK = "********";

    /** Less than this of a secret gives nothing away, and masking it would garble messages. */
    static final int SHORTEST_PART = 4;

    private static final String CUT = "...";

    private final Set<String> secrets = ConcurrentHashMap.newKeySet();

    public void add(String secret) {
        if (!secret.isBlank()) {
            addSpellings(secret.strip());
        }
        // What a script prints is passed on a line at a time.
        for (String line : secret.split("\n", -1)) {
            if (line.strip().length() >= SHORTEST_PART) {
                addSpellings(line.strip());
            }
        }
    }

    Set<String> secrets() {
        return Set.copyOf(secrets);
    }

    public boolean hasSecrets() {
        return !secrets.isEmpty();
    }

    /** Overwrites each secret with stars, for records whose fields must keep their lengths. */
    public void blot(byte[] data, int from, int to) {
        String bytes = new String(data, from, to - from, ISO_8859_1);
        for (String secret : secrets) {
            String spelling = new String(secret.getBytes(UTF_8), ISO_8859_1);
            for (int at = bytes.indexOf(spelling); at >= 0; at = bytes.indexOf(spelling, at + 1)) {
                Arrays.fill(data, from + at, from + at + spelling.length(), (byte) '*');
            }
        }
    }

    public String mask(String text) {
        BitSet hidden = new BitSet();
        for (String secret : secrets) {
            for (int at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + 1)) {
                hidden.set(at, at + secret.length());
            }
            hideBeginnings(secret, text, hidden);
        }
        StringBuilder masked = new StringBuilder();
        int copied = 0;
        for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(copied)) {
            masked.append(text, copied, at).append(MASK);
            copied = hidden.nextClearBit(at);
        }
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }

    private void addSpellings(String secret) {
        secrets.add(secret);
        // Messages quote values as DML literals.
        secrets.add(Quoting.escaped(secret));
    }

    /** Messages cut a long value short with dots, before or after its closing quote, and may do so within a secret. */
    private static void hideBeginnings(String secret, String text, BitSet hidden) {
        for (int dots = text.indexOf(CUT); dots >= 0; dots = text.indexOf(CUT, dots + 1)) {
            hideBeginning(secret, text, dots, hidden);
            if (text.startsWith("\"", dots - 1)) {
                // The cut may have split the bytes of a character, which then show as escapes.
                int end = dots - 1;
                while (text.startsWith("\\x", end - "\\xFF".length())) {
                    end -= "\\xFF".length();
                }
                hideBeginning(secret, text, end, hidden);
            }
        }
    }

    private static void hideBeginning(String secret, String text, int end, BitSet hidden) {
        for (int length = Math.min(end, secret.length()); length >= SHORTEST_PART; length--) {
            if (text.regionMatches(end - length, secret, 0, length)) {
                hidden.set(end - length, end);
                return;
            }
        }
    }
}
