package headwater.components.validate;

import headwater.components.shared.Lockstep;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.ValuePrinter;
import headwater.dml.value.VectorRegister;
import headwater.dml.value.ViewRegister;
import java.util.Arrays;

/** Reports each field in which the paired records of two inputs differ. */
final class Comparison extends Lockstep {
    private final RecordLayout layout;
    private final Findings findings;
    private final Register first;
    private final Register second;

    Comparison(RecordLayout layout, Findings findings) {
        super(2);
        this.layout = layout;
        this.findings = findings;
        first = layout.newRegister();
        second = layout.newRegister();
    }

    @Override
    protected void step() {
        if (!has(0) || !has(1)) {
            int longer = has(0) ? 0 : 1;
            findings.add(() -> "record " + number(longer) + ": only in" + longer + " has it\n  " + describe(longer));
        } else if (!haveSameBytes(records(0), record(0), records(1), record(1))) {
            try {
                layout.view(first, records(0), record(0));
                layout.view(second, records(1), record(1));
                compare("", layout.type(), first, second);
            } catch (DmlException unreadable) {
                report("", describe(0), describe(1));
            }
        }
    }

    private void compare(String path, Type type, Register one, Register other) {
        if (one.isNull || other.isNull) {
            if (one.isNull != other.isNull) {
                report(path, show(one, type), show(other, type));
            }
        } else if (type instanceof RecordType record) {
            for (int index = 0; index < record.fields().size(); index++) {
                Field field = record.field(index);
                if (field.computation() == null) {
                    compare(
                            path.isEmpty() ? field.name() : path + "." + field.name(),
                            field.type(),
                            ((RecordRegister) one).field(index),
                            ((RecordRegister) other).field(index));
                }
            }
        } else if (type instanceof VectorType vector) {
            compareVectors(path, vector, (VectorRegister) one, (VectorRegister) other);
        } else if (!areEqual(one, other)) {
            report(path, show(one, type), show(other, type));
        }
    }

    private void compareVectors(String path, VectorType type, VectorRegister one, VectorRegister other) {
        if (one.length() != other.length()) {
            report(path, "of length " + one.length(), "of length " + other.length());
            return;
        }
        for (int index = 0; index < one.length(); index++) {
            compare(path + "[" + index + "]", type.element(), one.element(index), other.element(index));
        }
    }

    private static boolean areEqual(Register one, Register other) {
        boolean areValid =
                !(one instanceof LazyRegister lazy) || (lazy.tryParse() && ((LazyRegister) other).tryParse());
        if (areValid && !(one instanceof TextRegister)) {
            return one.compareTo(other) == 0;
        }
        ViewRegister text = (ViewRegister) one;
        ViewRegister otherText = (ViewRegister) other;
        return Arrays.equals(text.data, text.from, text.to, otherText.data, otherText.from, otherText.to);
    }

    /** A decimal is shown whole, since its type's scale could round a difference away. */
    private static String show(Register value, Type type) {
        return !value.isNull && value instanceof DecimalRegister ? value.toString() : ValuePrinter.literal(value, type);
    }

    private void report(String path, String one, String other) {
        findings.add(() -> "record " + number(0) + ": " + (path.isEmpty() ? "it" : "field " + path) + " is " + one
                + " on in0 and " + other + " on in1");
    }

    private String describe(int input) {
        return layout.describe(records(input), record(input));
    }

    /** The slots must agree too, since a value in a flow may hold its own delimiter. */
    private static boolean haveSameBytes(RecordBuffer records, int record, RecordBuffer others, int other) {
        int shift = others.start(other) - records.start(record);
        for (int slot = 1; slot <= records.slots; slot++) {
            if (records.bounds[record * records.slots + slot] + shift != others.bounds[other * records.slots + slot]) {
                return false;
            }
        }
        return Arrays.equals(
                records.data,
                records.start(record),
                records.end(record),
                others.data,
                others.start(other),
                others.end(other));
    }
}
