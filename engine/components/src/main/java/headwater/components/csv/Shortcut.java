package headwater.components.csv;

import headwater.dml.type.DecimalType;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;

/** The kinds of field whose bytes in a record, less the delimiter, can be the same as a cell's. */
public enum Shortcut {
    NONE,
    TEXT,
    NUMBER,
    DATE;

    static Shortcut of(Field field, Dialect dialect) {
        Type type = field.type();
        Extent extent = Types.textExtent(type);
        if (extent == null
                || !(extent.isFixed() || extent.isDelimited())
                || !Types.encoding(type).extendsAscii()) {
            return NONE;
        }
        if (type instanceof StringType string) {
            return string.isVoid() ? NONE : TEXT;
        }
        if (type instanceof DecimalType decimal) {
            boolean isPlain = decimal.storage() == DecimalType.Storage.TEXT
                    && decimal.options().isEmpty();
            return isPlain && !dialect.hasDecimalComma() && dialect.separator() != '.' && dialect.separator() != '-'
                    ? NUMBER
                    : NONE;
        }
        return DATE;
    }
}
