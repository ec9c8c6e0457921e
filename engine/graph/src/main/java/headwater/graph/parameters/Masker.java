package headwater.graph.parameters;

import java.util.BitSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Hides the values of secret parameters in text that is about to be shown or stored. Any thread may use it. */
public final class Masker {
    public static final String MASK = "********";

    private final Set<String> secrets = ConcurrentHashMap.newKeySet();

    public void add(String secret) {
        if (!secret.isBlank()) {
            secrets.add(secret.strip());
            // Messages quote values as DML literals.
            secrets.add(Quoting.escaped(secret.strip()));
        }
    }

    public String mask(String text) {
        BitSet hidden = new BitSet();
        for (String secret : secrets) {
            for (int at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + 1)) {
                hidden.set(at, at + secret.length());
            }
        }
        StringBuilder masked = new StringBuilder();
        int copied = 0;
        for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(copied)) {
            masked.append(text, copied, at).append(MASK);
            copied = hidden.nextClearBit(at);
        }
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }
}
