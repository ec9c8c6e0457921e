package headwater.dml.check;

import headwater.dml.host.Observer;
import headwater.dml.syntax.KeyPart;
import headwater.dml.syntax.Word;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Suggestions;
import headwater.dml.type.Field;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Resolves keys against the type of what they order. */
public final class Keys {
    public static final List<String> MODIFIERS = List.of(
            "ascending",
            "descending",
            "machine",
            "phonebook",
            "index",
            "exact",
            "interval",
            "interval_bottom",
            "interval_top",
            "regex");

    private Keys() {}

    public static Key resolve(List<KeyPart> parts, Type type, @Nullable Observer observer) {
        List<KeyField> fields = new ArrayList<>();
        for (KeyPart part : parts) {
            fields.add(field(part, type, observer));
        }
        return new Key(fields);
    }

    private static KeyField field(KeyPart part, Type whole, @Nullable Observer observer) {
        List<Word> modifiers = new ArrayList<>(part.modifiers());
        List<Word> path = part.path();
        if (!(whole instanceof RecordType)
                && path.size() == 1
                && MODIFIERS.contains(path.get(0).text())) {
            modifiers.add(0, path.get(0));
            path = List.of();
        }
        Type type = whole;
        StringJoiner name = new StringJoiner(".");
        List<Integer> indexes = new ArrayList<>();
        for (Word step : path) {
            int index = Records.indexOf(type, step.text(), step.span());
            Field field = ((RecordType) type).field(index);
            if (observer != null) {
                observer.field(step.span(), field);
            }
            type = field.type();
            indexes.add(index);
            name.add(step.text());
        }
        boolean descending = false;
        KeyField.Collation collation = KeyField.Collation.MACHINE;
        KeyField.Match match = KeyField.Match.EXACT;
        for (Word modifier : modifiers) {
            String text = modifier.text();
            if (!MODIFIERS.contains(text)) {
                throw unknown(modifier, whole);
            }
            switch (text) {
                case "ascending", "descending" -> descending = text.equals("descending");
                case "machine", "phonebook", "index" ->
                    collation = KeyField.Collation.valueOf(text.toUpperCase(Locale.ROOT));
                default -> match = KeyField.Match.valueOf(text.toUpperCase(Locale.ROOT));
            }
        }
        return new KeyField(name.toString(), indexes, type, descending, collation, match);
    }

    private static InvalidDmlException unknown(Word modifier, Type whole) {
        String text = modifier.text();
        if (text.equals("custom")) {
            return modifier.span().unsupported("a custom order");
        }
        if (whole instanceof RecordType record && record.indexOf(text) >= 0) {
            return modifier.span().invalid("expected ';' between the fields of a key");
        }
        String hint = Suggestions.hint(text, MODIFIERS);
        return modifier.span()
                .invalid("'" + text + "' is not a key modifier" + (hint.isEmpty() ? ", such as 'descending'" : hint));
    }
}
