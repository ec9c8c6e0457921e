package headwater.components.generating;

import static java.util.Objects.requireNonNull;

import headwater.components.shared.FieldPath;
import headwater.components.values.Column;
import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.Codec;
import headwater.dml.codec.FieldsCodec;
import headwater.dml.codec.UnionCodec;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.Formula;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out how to fill each field of a format with a random value that fits it. */
final class Fillers {
    private static final int LONGEST_TEXT = 8;
    private static final int LONGEST_VECTOR = 4;
    private static final int BYTE_VALUES = 256;

    private final Map<String, Wishes> wishes;
    private final Function<String, RuntimeException> invalid;

    /** The names in formulas that give sizes. Those fields are kept small. */
    private final Set<String> sizes = new HashSet<>();

    private final BitSet delimiters = new BitSet();

    /** @param wishes by the field's path */
    Fillers(Type format, Map<String, Wishes> wishes, Function<String, RuntimeException> invalid) {
        this.wishes = wishes;
        this.invalid = invalid;
        survey(format);
    }

    Filler of(Type type, String path) {
        Wishes wished = wishes.getOrDefault(path, new Wishes());
        Function<String, RuntimeException> objection = reason -> invalid.apply("field " + path + ": " + reason);
        if (wished.takesDefault) {
            Codec codec = Codec.of(type);
            return (value, scope, index, random) -> codec.allocate(value, Codec.Fill.DEFAULTS);
        }
        if (type instanceof VectorType vector) {
            return ofVector(vector.extent(), of(vector.element(), path));
        }
        if (Types.isNumber(type) || type instanceof MomentType) {
            boolean isSize = sizes.contains(path.substring(path.lastIndexOf('.') + 1));
            return new Quantities(type, wished, objection).filler(isSize);
        }
        if (wished.hasBounds() || (wished.start != null && !(type instanceof StringType))) {
            throw objection.apply(Types.describe(type) + " cannot take that option");
        }
        if (type instanceof RecordType record) {
            return record.isUnion() ? ofUnion(record, path) : ofRecord(record, path);
        }
        StringType string = (StringType) type;
        return wished.start == null ? ofText(string) : counting(string, wished, objection);
    }

    private void survey(Type type) {
        Extent extent = type instanceof VectorType vector ? vector.extent() : Types.textExtent(type);
        if (extent != null && extent.kind() == Extent.Kind.COMPUTED) {
            sizes.addAll(List.of(extent.formula().text().split("[^\\p{L}\\d_]+", -1)));
        }
        for (byte part : extent == null ? new byte[0] : extent.delimiter()) {
            delimiters.set(part & 0xFF);
        }
        if (type instanceof VectorType vector) {
            survey(vector.element());
        } else if (type instanceof RecordType record) {
            record.fields().forEach(field -> survey(field.type()));
        }
    }

    private Filler ofRecord(RecordType type, String path) {
        FieldsCodec codec = (FieldsCodec) Codec.of(type);
        @Nullable Filler[] fields = new Filler[type.fields().size()];
        for (int position = 0; position < fields.length; position++) {
            Field field = type.field(position);
            fields[position] = field.computation() == null ? ofField(field, FieldPath.join(path, field.name())) : null;
        }
        return (value, scope, index, random) -> {
            RecordRegister record = (RecordRegister) value;
            record.rebuild();
            if (scope != null) {
                record.setEnclosing(scope);
            }
            for (int position = 0; position < fields.length; position++) {
                Filler field = fields[position];
                if (field != null && codec.field(position).isPresent(record)) {
                    field.fill(record.blankField(position), record, index, random);
                } else if (field != null) {
                    record.blankField(position).setNull();
                }
            }
        };
    }

    private Filler ofField(Field field, String path) {
        Formula fallback = field.defaultValue();
        boolean takesDefault = wishes.containsKey(path) ? wishes.get(path).takesDefault : Column.isLineEnd(field);
        if (!takesDefault || (fallback == null && !field.isNullable())) {
            return of(field.type(), path);
        }
        return (value, scope, index, random) -> {
            Register given = fallback == null ? null : requireNonNull(scope).evaluate(fallback);
            if (given == null) {
                value.setNull();
            } else {
                value.copyFrom(given);
            }
        };
    }

    private Filler ofUnion(RecordType type, String path) {
        UnionCodec codec = (UnionCodec) Codec.of(type);
        int largest = 0;
        for (int member = 1; member < type.fields().size(); member++) {
            largest = codec.field(member).codec().fixedSize()
                            > codec.field(largest).codec().fixedSize()
                    ? member
                    : largest;
        }
        int chosen = largest;
        Filler filler = of(
                type.field(chosen).type(),
                FieldPath.join(path, type.field(chosen).name()));
        return (value, scope, index, random) -> {
            Register member = codec.field(chosen).codec().newRegister();
            filler.fill(member, scope, index, random);
            codec.assign((RecordRegister) value, chosen, member);
        };
    }

    private static Filler ofVector(Extent extent, Filler element) {
        return (value, scope, index, random) -> {
            VectorRegister vector = ((VectorRegister) value).clear();
            for (long left = size(extent, 1, LONGEST_VECTOR, scope, random); left > 0; left--) {
                element.fill(vector.grow(), scope, index, random);
            }
        };
    }

    private Filler ofText(StringType type) {
        byte[] letters = letters(type.encoding());
        int unit = type.encoding().unit();
        int longest = Math.max(1, Math.min(LONGEST_TEXT, type.maximumLength() / unit));
        return (value, scope, index, random) -> {
            TextRegister text = (TextRegister) value;
            ByteSink sink = text.begin();
            int size = (int) Math.min(Extent.LARGEST / unit, size(type.extent(), unit, longest, scope, random));
            drawLetters(letters, unit, size, random, sink.reserve(size * unit));
            sink.size = size * unit;
            text.finish(sink);
        };
    }

    /** Each random byte chooses a letter. A few too many may be written, for which a sink has room. */
    private static void drawLetters(byte[] letters, int unit, int size, SplittableRandom random, byte[] target) {
        for (int made = 0; made < size; made += Long.BYTES) {
            long bits = random.nextLong();
            for (int place = made; place < made + Long.BYTES; place++, bits >>>= Byte.SIZE) {
                if (unit == 1) {
                    target[place] = letters[(int) bits & 0xFF];
                } else {
                    System.arraycopy(letters, ((int) bits & 0xFF) * unit, target, place * unit, unit);
                }
            }
        }
    }

    private static Filler counting(StringType type, Wishes wished, Function<String, RuntimeException> objection) {
        long start = new Quantities(IntegerType.LONG, wished, objection).units(requireNonNull(wished.start));
        return (value, scope, index, random) -> {
            byte[] digits =
                    Long.toString(start + index - 1).getBytes(type.encoding().charset());
            if (digits.length > (type.extent().isFixed() ? type.extent().size() : type.maximumLength())) {
                throw new DmlException((start + index - 1) + " does not fit " + type);
            }
            ((TextRegister) value).copyText(digits, 0, digits.length);
        };
    }

    /** The bytes of a letter for each value of a byte, leaving out those that are part of any delimiter. */
    private byte[] letters(Encoding encoding) {
        StringBuilder letters = new StringBuilder();
        for (char letter : "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ".toCharArray()) {
            byte[] bytes = String.valueOf(letter).getBytes(encoding.charset());
            boolean isFree = true;
            for (byte part : bytes) {
                isFree &= part == 0 || !delimiters.get(part & 0xFF);
            }
            letters.append(isFree ? String.valueOf(letter) : "");
        }
        if (letters.isEmpty()) {
            throw invalid.apply("every letter is part of a delimiter, so no string can be made");
        }
        return letters.toString().repeat(BYTE_VALUES).substring(0, BYTE_VALUES).getBytes(encoding.charset());
    }

    /** In units: as the type dictates, or else from 1 to {@code most}. */
    private static long size(
            Extent extent, int unit, int most, @Nullable RecordRegister scope, SplittableRandom random) {
        if (extent.kind() != Extent.Kind.COMPUTED) {
            return extent.isFixed() ? extent.size() / unit : 1 + random.nextInt(most);
        }
        if (requireNonNull(scope).evaluate(extent.formula()) instanceof IntegerRegister size) {
            return Math.max(0, size.value / unit);
        }
        throw new DmlException("the size " + extent.formula().text() + " is NULL");
    }
}
