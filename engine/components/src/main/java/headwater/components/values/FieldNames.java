package headwater.components.values;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** How a column's title or a JSON key, which can be any text, finds a field, whose name cannot. */
public final class FieldNames {
    private FieldNames() {}

    /** What is left of a name without its case, accents and punctuation: {@code Prix (été)} gives {@code prix_ete}. */
    public static String key(String name) {
        String plain = withoutLatinAccents(name).toLowerCase(Locale.ROOT);
        StringBuilder key = new StringBuilder();
        boolean inGap = false;
        for (int index = 0; index < plain.length(); index++) {
            char character = plain.charAt(index);
            if (Character.isLetterOrDigit(character) || isMark(character)) {
                key.append(inGap && !key.isEmpty() ? "_" : "").append(character);
                inGap = false;
            } else {
                inGap = true;
            }
        }
        return key.toString();
    }

    /**
     * A different key for each column. One with no key of its own is {@code column_3}, and a second {@code total} is
     * {@code total_2}. A field takes the column that has the field's {@link #key}.
     */
    public static List<String> keys(List<String> titles) {
        List<String> keys = new ArrayList<>();
        for (String title : titles) {
            String key = key(title);
            keys.add(key.isEmpty() ? "column_" + (keys.size() + 1) : key);
        }
        Set<String> taken = new HashSet<>(keys);
        Map<String, Integer> lastNumbers = new HashMap<>();
        for (int index = 0; index < keys.size(); index++) {
            String key = keys.get(index);
            int number = lastNumbers.getOrDefault(key, 0) + 1;
            while (number > 1 && !taken.add(key + "_" + number)) {
                number++;
            }
            lastNumbers.put(key, number);
            keys.set(index, number == 1 ? key : key + "_" + number);
        }
        return keys;
    }

    /** In other scripts a mark makes another letter. */
    private static String withoutLatinAccents(String name) {
        String apart = Normalizer.normalize(name, Normalizer.Form.NFD);
        StringBuilder kept = new StringBuilder();
        for (int index = 0; index < apart.length(); index++) {
            boolean followsLatin = !kept.isEmpty() && kept.charAt(kept.length() - 1) <= 'z';
            if (!followsLatin || !isMark(apart.charAt(index))) {
                kept.append(apart.charAt(index));
            }
        }
        return Normalizer.normalize(kept, Normalizer.Form.NFC);
    }

    private static boolean isMark(char character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }
}
