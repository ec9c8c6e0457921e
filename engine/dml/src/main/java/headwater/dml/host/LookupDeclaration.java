package headwater.dml.host;

import headwater.dml.type.DecimalType;
import headwater.dml.type.Field;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What DML needs to know of a lookup file to be checked. */
public final class LookupDeclaration {
    private final String label;
    private final RecordType format;
    private final Key key;
    private final List<KeyField> searched = new ArrayList<>();
    private final RecordType arguments;

    /** The key must be one that there is no {@link #objection} to. */
    public LookupDeclaration(String label, RecordType format, Key key) {
        this.label = label;
        this.format = format;
        this.key = key;
        List<Field> fields = new ArrayList<>();
        for (KeyField field : key.fields()) {
            if (field.match() != KeyField.Match.INTERVAL_TOP) {
                searched.add(field);
                fields.add(Field.nullable(
                        "key" + fields.size(),
                        field.match() == KeyField.Match.REGEX ? StringType.ANY : anyWidth(field.type())));
            }
        }
        arguments = new RecordType(fields, false);
    }

    /** Why a lookup cannot have the key; null if it can. */
    public static @Nullable String objection(Key key) {
        List<KeyField> bottoms = matching(key, KeyField.Match.INTERVAL_BOTTOM);
        List<KeyField> tops = matching(key, KeyField.Match.INTERVAL_TOP);
        if (bottoms.size() != tops.size()) {
            return "an interval needs one field marked interval_bottom, and one marked interval_top";
        }
        if (bottoms.size() + matching(key, KeyField.Match.INTERVAL).size() > 1) {
            return "a key can have only one interval";
        }
        if (!bottoms.isEmpty()) {
            Type bottom = bottoms.get(0).type();
            Type top = tops.get(0).type();
            if (!bottom.form().equals(top.form())) {
                return "the interval goes from " + Types.describe(bottom) + " to " + Types.describe(top);
            }
        }
        for (KeyField field : key.fields()) {
            if (field.match() != KeyField.Match.EXACT && !Types.isScalar(field.type())) {
                return "'" + field + "': " + Types.describe(field.type()) + " can only be matched exactly";
            }
            if (field.match() == KeyField.Match.REGEX && !(field.type() instanceof StringType)) {
                return "'" + field + "': a pattern must be a string";
            }
        }
        return null;
    }

    public String label() {
        return label;
    }

    public RecordType format() {
        return format;
    }

    /** The key's fields that match in that way. */
    public List<KeyField> fields(KeyField.Match match) {
        return matching(key, match);
    }

    /** The field that each argument of a search is compared with; for an interval, its bottom. */
    public List<KeyField> searched() {
        return Collections.unmodifiableList(searched);
    }

    /** A search's arguments, as a record. */
    public RecordType arguments() {
        return arguments;
    }

    private static List<KeyField> matching(Key key, KeyField.Match match) {
        List<KeyField> fields = new ArrayList<>();
        for (KeyField field : key.fields()) {
            if (field.match() == match) {
                fields.add(field);
            }
        }
        return fields;
    }

    /** An argument too wide for its field is no error: it only equals nothing in the file. */
    private static Type anyWidth(Type type) {
        if (type instanceof StringType string) {
            return StringType.of(string.encoding());
        }
        if (type instanceof DecimalType decimal) {
            DecimalType any = DecimalType.ANY;
            return new DecimalType(
                    any.extent(),
                    any.encoding(),
                    any.storage(),
                    decimal.scale(),
                    0,
                    any.maximumLength(),
                    any.options());
        }
        if (type instanceof IntegerType) {
            return IntegerType.isUnsignedLong(type) ? DecimalType.ANY : IntegerType.LONG;
        }
        return type;
    }
}
