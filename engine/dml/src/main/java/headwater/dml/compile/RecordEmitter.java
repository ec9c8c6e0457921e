package headwater.dml.compile;

import static java.util.Objects.requireNonNull;

import headwater.dml.bytes.Words;
import headwater.dml.codec.FieldCodec;
import headwater.dml.codec.FieldsCodec;
import headwater.dml.codec.RecordCodec;
import headwater.dml.text.Span;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.MomentType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.ViewRegister;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Label;

/** Generates the code that makes a record: in a register, or field by field straight into the output buffer. */
final class RecordEmitter {
    /** For so few, entering and leaving a loop costs more than its work. */
    private static final int MOST_UNROLLED_SLOTS = 8;

    /** More than these are seldom short enough to be copied as words. */
    private static final int FEW_SLOTS = 3;

    private final Emitter emitter;

    RecordEmitter(Emitter emitter) {
        this.emitter = emitter;
    }

    private MethodBuilder method() {
        return emitter.method;
    }

    private FieldCodec codec(RecordType type, int field) {
        return ((FieldsCodec) emitter.code.codec(type)).field(field);
    }

    Operand build(Term.Build build) {
        Operand record = emitter.newRegister(build.type());
        method().call(RecordRegister.class, "rebuild", record);
        emitter.steps.sequence(0, build.fields().size(), index -> {
            Term.FieldValue value = build.fields().get(index);
            emitter.inRule(value.rule(), () -> buildField(build.type(), record, value));
        });
        return record;
    }

    private void buildField(RecordType type, Operand record, Term.FieldValue value) {
        Field field = type.field(value.index());
        Operand register = method().as(
                        Operand.registerType(field.type()),
                        method().call(RecordRegister.class, "blankField", record, Operand.ofInt(value.index())));
        Label isNull = new Label();
        Label done = new Label();
        if (field.guard() != null) {
            method().jumpUnlessZero(
                            method().call(
                                            FieldCodec.class,
                                            "isKnownAbsent",
                                            emitter.shared(codec(type, value.index())),
                                            record),
                            isNull);
        }
        emitter.terms.copy(register, value.value(), isNull);
        recogniseNull(type, value.index(), register);
        method().jump(done);
        method().mark(isNull);
        if (field.mayReadAsNull()) {
            method().call(Register.class, "setNull", register);
        } else {
            raiseNull(field, value.span());
        }
        method().mark(done);
    }

    void recogniseNull(RecordType type, int field, Operand register) {
        if (type.field(field).nullMarker() != null) {
            method().call(FieldCodec.class, "recogniseNull", emitter.shared(codec(type, field)), register);
        }
    }

    void raiseNull(Field field, Span span) {
        emitter.at(span);
        method().raise(method().call(Support.class, "nullInField", emitter.shared(field.name())));
    }

    /** Appends the record's slots to the output. Its type has no formulas. */
    void write(Term.Build build) {
        RecordCodec codec = (RecordCodec) emitter.code.codec(build.type());
        if (codec.flagBytes() > 0) {
            method().call(
                            RecordCodec.class,
                            "beginFlags",
                            emitter.shared(codec),
                            MethodBuilder.OUT,
                            MethodBuilder.FIRST_END);
        }
        List<FieldRun> runs = FieldRun.split(build, emitter.code);
        emitter.steps.sequence(0, runs.size(), index -> write(build.type(), runs.get(index)));
    }

    private void write(RecordType type, FieldRun run) {
        Variable source = run.source;
        if (source == null) {
            writeFields(type, run.fields);
            return;
        }
        Label oneByOne = new Label();
        Label done = new Label();
        method().countNodes(2);
        Operand register = emitter.variable(source);
        method().jumpIfZero(method().call(Support.class, "isView", register), oneByOne);
        int firstSlot = codec(type, run.fields.get(0).index()).slot();
        copySlots(method().as(RecordRegister.class, register), run, firstSlot);
        if (run.changesDelimiter()) {
            method().call(
                            Support.class,
                            "replaceDelimiter",
                            MethodBuilder.OUT,
                            method().slotEnd(firstSlot + run.slots - 1),
                            Operand.ofInt(run.sourceDelimiter.length),
                            word(run.delimiter),
                            Operand.ofInt(run.delimiter.length));
        }
        method().jump(done);
        method().mark(oneByOne);
        method().call(emitter.steps.outline(() -> writeFields(type, run.fields)));
        method().mark(done);
    }

    private void copySlots(Operand source, FieldRun run, int firstSlot) {
        Operand from = Operand.ofInt(run.sourceSlot);
        Operand count = Operand.ofInt(run.slots);
        if (run.slots > MOST_UNROLLED_SLOTS) {
            method().call(
                            RecordRegister.class,
                            "copySlots",
                            source,
                            from,
                            count,
                            MethodBuilder.OUT,
                            method().slotEnd(firstSlot));
            return;
        }
        String copy = run.slots > FEW_SLOTS ? "copyManyBytes" : "copyBytes";
        Operand shift = method().call(RecordRegister.class, copy, source, from, count, MethodBuilder.OUT);
        method().countNodes(run.slots / 2);
        for (int slot = 0; slot < run.slots; slot++) {
            method().call(
                            RecordRegister.class,
                            "copyEnd",
                            source,
                            Operand.ofInt(run.sourceSlot + slot),
                            shift,
                            MethodBuilder.OUT,
                            method().slotEnd(firstSlot + slot));
        }
    }

    private static Operand word(byte[] delimiter) {
        return Operand.of(Words.get(Arrays.copyOf(delimiter, Long.BYTES), 0));
    }

    private void writeFields(RecordType type, List<Term.FieldValue> values) {
        emitter.steps.sequence(
                0,
                values.size(),
                index -> emitter.inRule(values.get(index).rule(), () -> writeField(type, values.get(index))));
    }

    private void writeField(RecordType type, Term.FieldValue value) {
        FieldCodec codec = codec(type, value.index());
        Type fieldType = type.field(value.index()).type();
        Label isNull = new Label();
        Label done = new Label();
        Operand register = emitter.terms.boxed(emitter.terms.value(value.value(), isNull), fieldType);
        if (isPlain(codec, fieldType)) {
            writePlain(register, fieldType, codec.slot());
        } else {
            writeByCodec(codec, register, value.span());
        }
        method().jump(done);
        method().mark(isNull);
        writeByCodec(codec, Operand.NULL, value.span());
        method().mark(done);
    }

    private void writeByCodec(FieldCodec codec, Operand register, Span span) {
        emitter.at(span);
        method().call(
                        FieldCodec.class,
                        "append",
                        emitter.shared(codec),
                        register,
                        MethodBuilder.OUT,
                        MethodBuilder.FIRST_END);
    }

    /** Whether the register can write its own text, with no padding and a delimiter that fits a word. */
    private static boolean isPlain(FieldCodec codec, Type type) {
        Extent extent = Types.textExtent(type);
        return codec.isVerbatim()
                && extent != null
                && extent.delimiter().length <= Long.BYTES
                && (extent.isDelimited() || type instanceof StringType)
                && !(type instanceof DecimalType decimal && decimal.has(DecimalType.Option.SIGN_EXPLICIT));
    }

    private void writePlain(Operand register, Type type, int slot) {
        if (type instanceof DecimalType decimal) {
            method().call(
                            DecimalRegister.class,
                            "appendTo",
                            register,
                            MethodBuilder.OUT,
                            Operand.ofInt(decimal.scale()));
        } else if (type instanceof MomentType) {
            method().call(MomentRegister.class, "appendTo", register, MethodBuilder.OUT);
        } else {
            method().call(ViewRegister.class, "appendText", register, MethodBuilder.OUT);
        }
        byte[] delimiter = requireNonNull(Types.textExtent(type)).delimiter();
        method().call(
                        Support.class,
                        "closeSlot",
                        MethodBuilder.OUT,
                        method().slotEnd(slot),
                        word(delimiter),
                        Operand.ofInt(delimiter.length));
    }
}
