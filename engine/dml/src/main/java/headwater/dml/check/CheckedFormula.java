package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.compile.Code;
import headwater.dml.host.Host;
import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import headwater.dml.value.DmlException;
import headwater.dml.value.Evaluable;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An expression inside a type, as a procedure whose parameters are the fields that it reads. */
final class CheckedFormula implements Evaluable {
    /** A field, by how many records out it is and its position there. */
    private record Input(int depth, int index) {}

    private final String text;
    private final Procedure procedure;
    private final List<Input> inputs;
    private final long stepLimit;
    private @Nullable Code code;

    private CheckedFormula(String text, Procedure procedure, List<Input> inputs, long stepLimit) {
        this.text = text;
        this.procedure = procedure;
        this.inputs = inputs;
        this.stepLimit = stepLimit;
    }

    /** Notes which fields an expression reads while it is checked. */
    static final class Builder implements Scope.Implicit {
        final Scope scope = new Scope(null, this);

        private final @Nullable EarlierFields visible;
        private final Map<String, Variable> parameters = new LinkedHashMap<>();
        private final List<Input> inputs = new ArrayList<>();

        Builder(@Nullable EarlierFields visible) {
            this.visible = visible;
        }

        @Override
        public @Nullable Term find(String name, Span span) {
            if (name.equals("this_record") && visible != null) {
                return soFar(visible, span);
            }
            Variable parameter = parameters.get(name);
            int depth = 0;
            for (EarlierFields record = visible; parameter == null && record != null; record = record.outer) {
                Integer index = record.indexes.get(name);
                if (index != null) {
                    parameter = new Variable(name, record.fields.get(index).type(), Variable.Kind.PARAMETER);
                    parameters.put(name, parameter);
                    inputs.add(new Input(depth, index));
                }
                depth++;
            }
            return parameter == null ? null : parameter.read();
        }

        @Override
        public @Nullable Field field(String name) {
            for (EarlierFields record = visible; record != null; record = record.outer) {
                Integer index = record.indexes.get(name);
                if (index != null) {
                    return record.fields.get(index);
                }
            }
            return null;
        }

        /** The record as far as it has been read. */
        private Term soFar(EarlierFields record, Span span) {
            List<Term.FieldValue> values = new ArrayList<>();
            for (int index = 0; index < record.fields.size(); index++) {
                Field field = record.fields.get(index);
                if (field.computation() == null) {
                    values.add(new Term.FieldValue(index, requireNonNull(find(field.name(), span)), null, span));
                }
            }
            return new Term.Build(new RecordType(record.fields, false), values);
        }

        @Override
        public Collection<String> names() {
            List<String> names = new ArrayList<>();
            for (EarlierFields record = visible; record != null; record = record.outer) {
                names.addAll(record.indexes.keySet());
            }
            return names;
        }

        boolean readsFields() {
            return !inputs.isEmpty();
        }

        CheckedFormula build(Span written, Term value, Host host) {
            String text = written.text();
            return new CheckedFormula(
                    text, new Procedure(text, new ArrayList<>(parameters.values()), value), inputs, host.stepLimit());
        }
    }

    boolean readsFields() {
        return !inputs.isEmpty();
    }

    /** A term with its value in a record that is being built; null if it reads a field that is not known there. */
    @Nullable
    Term term(FieldsSoFar earlier) {
        List<Term> arguments = new ArrayList<>();
        for (Input input : inputs) {
            Term value = earlier.value(input.depth(), input.index());
            if (value == null) {
                return null;
            }
            arguments.add(value);
        }
        Term body = procedure.body();
        return body instanceof Term.Constant ? body : new Term.Invoke(body.type(), procedure, arguments, Span.NOWHERE);
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public List<String> reads() {
        return procedure.parameters().stream().map(Variable::name).toList();
    }

    @Override
    public @Nullable Register constant() {
        return procedure.body() instanceof Term.Constant constant ? constant.value() : null;
    }

    @Override
    public synchronized Evaluator newEvaluator() {
        if (code == null) {
            code = new Code(List.of(procedure));
        }
        Function<Register[], @Nullable Register> function =
                Constants.machine(code, stepLimit).function(procedure);
        Register[] arguments = new Register[inputs.size()];
        return scope -> {
            for (int index = 0; index < arguments.length; index++) {
                arguments[index] = read(scope, inputs.get(index));
            }
            return function.apply(arguments);
        };
    }

    private Register read(RecordRegister scope, Input input) {
        RecordRegister record = scope;
        for (int depth = 0; depth < input.depth(); depth++) {
            record = record.enclosing();
            if (record == null) {
                throw new DmlException(text + " cannot be worked out apart from the record around it");
            }
        }
        return record.field(input.index());
    }
}
