package headwater.dml.check;

import headwater.dml.codec.Codec;
import headwater.dml.compile.Code;
import headwater.dml.compile.Methods;
import headwater.dml.function.ControlFunctions;
import headwater.dml.function.StageSupport;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.FieldDefault;
import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.NullType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import headwater.dml.value.Register;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Checks the constants that stand in for NULLs on an input port, or for errors on an output port. */
public final class PortDefaults {
    private final Checker checker;
    private final Map<String, FieldDefault> byPath = new LinkedHashMap<>();

    /** Every field that is named must be in one of the formats. */
    public PortDefaults(Checker checker, List<FieldDefault> defaults, List<Type> formats) {
        this.checker = checker;
        for (FieldDefault item : defaults) {
            StringJoiner path = new StringJoiner(".");
            for (Word name : item.path()) {
                path.add(name.text());
            }
            if (byPath.put(path.toString(), item) != null) {
                throw item.path().get(0).span().invalid("'" + path + "' has a default already");
            }
            boolean exists = false;
            for (Type format : formats) {
                exists |= typeIn(format, item, false) != null;
            }
            if (!exists) {
                var unused = typeIn(formats.get(0), item, true);
            }
        }
    }

    /** The value of each default whose field the format has, by the field's path. */
    public Map<String, Term> values(Type format) {
        Map<String, Term> values = new LinkedHashMap<>();
        for (Map.Entry<String, FieldDefault> item : byPath.entrySet()) {
            Type type = typeIn(format, item.getValue(), false);
            if (type != null) {
                values.put(item.getKey(), value(item.getValue().value(), type));
            }
        }
        return values;
    }

    /** Copies a record, with the defaults in place of its NULLs. */
    public CheckedEntry replacingNulls(Type format) {
        Variable in = new Variable("in", format, Variable.Kind.PARAMETER);
        return CheckedEntry.of(new Procedure("the defaults", List.of(in), filled(in.read(), "", values(format))));
    }

    private static Term filled(Term record, String prefix, Map<String, Term> values) {
        boolean hasDefaults = false;
        for (String path : values.keySet()) {
            hasDefaults |= path.startsWith(prefix);
        }
        if (!hasDefaults) {
            return record;
        }
        RecordType type = (RecordType) record.type();
        List<Term.FieldValue> fields = new ArrayList<>();
        for (int index = 0; index < type.fields().size(); index++) {
            Field field = type.field(index);
            if (field.computation() == null) {
                String path = prefix + field.name();
                Term value = filled(new Term.FieldRead(record, index, field, Span.NOWHERE), path + ".", values);
                Term standIn = values.get(path);
                value = standIn == null ? value : new Term.OrElse(field.type(), value, standIn);
                fields.add(new Term.FieldValue(index, value, "in." + path, Span.NOWHERE));
            }
        }
        Term built = new Term.Build(type, fields);
        return prefix.isEmpty() ? built : Terms.unlessNull(record, built);
    }

    private @Nullable Type typeIn(Type format, FieldDefault item, boolean mustExist) {
        Type type = format;
        for (Word name : item.path()) {
            if (!mustExist && !(type instanceof RecordType record && record.indexOf(name.text()) >= 0)) {
                return null;
            }
            int index = Records.indexOf(type, name.text(), name.span());
            RecordType record = (RecordType) type;
            if (record.isUnion() || record.field(index).computation() != null) {
                throw name.span().invalid("a computed field, or a member of a union, cannot have a default here");
            }
            checker.report(name.span(), record.field(index));
            type = record.field(index).type();
        }
        return type;
    }

    private Term value(Expression written, Type type) {
        if (written instanceof Expression.Call call
                && (call.name().equals("ERROR") || call.name().equals("ABORT"))) {
            Term message = constant(CallChecker.positional(call, 1, 1).get(0), StringType.ANY);
            Method raise = call.name().equals("ERROR")
                    ? Methods.named(StageSupport.class, "skip")
                    : Methods.named(ControlFunctions.class, "forceAbort");
            return Terms.nullAfter(type, new Term.Apply(NullType.NULL, raise, List.of(message), Span.NOWHERE));
        }
        return constant(written, type);
    }

    private Term constant(Expression written, Type type) {
        Term term = checker.expressions.coerce(written, Scope.empty(), Target.of(type));
        if (term instanceof Term.Null) {
            return term;
        }
        if (!new Code(List.of(new Procedure("a default", List.of(), term))).isStateless()) {
            throw written.span().invalid("a default must be a constant");
        }
        Register value = checker.constants.value(term, written.span());
        if (!Codec.of(type).isValid(value)) {
            throw written.span().invalid("this is not a valid " + type);
        }
        return Types.isScalar(type) ? Terms.constant(type, value) : term;
    }
}
