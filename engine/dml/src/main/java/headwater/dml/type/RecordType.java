package headwater.dml.type;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Named fields that follow each other or, in a union, share their bytes. */
public final class RecordType implements Type {
    private final List<Field> fields;
    private final boolean isUnion;
    private final Map<String, Integer> indexes = new LinkedHashMap<>();

    public RecordType(List<Field> fields, boolean isUnion) {
        this.fields = List.copyOf(fields);
        this.isUnion = isUnion;
        for (Field field : fields) {
            if (indexes.put(field.name(), indexes.size()) != null) {
                throw new IllegalArgumentException("two fields are named " + field.name());
            }
        }
    }

    public List<Field> fields() {
        return fields;
    }

    public Field field(int index) {
        return fields.get(index);
    }

    /** The field's position, or -1. */
    public int indexOf(String name) {
        return indexes.getOrDefault(name, -1);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(indexes.keySet());
    }

    public boolean isUnion() {
        return isUnion;
    }

    @Override
    public String form() {
        return isUnion ? "union" : "record";
    }

    @Override
    public String toString() {
        return TypePrinter.line(this);
    }
}
