package headwater.graph.order;

import headwater.dml.function.Casts;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.Node;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which fields of a transform's output are copies of its inputs' fields. Fields are named by their paths. */
public final class FieldCopies {
    private static final int MAXIMUM_DEPTH = 50;

    private final List<Type> inputs;
    private final List<Copy> copies = new ArrayList<>();
    private final Set<String> computed = new HashSet<>();
    private List<Variable> parameters = List.of();

    private record Copy(int input, String from, String to) {}

    /**
     * @param makers the functions that make the output. Where they do not show what a field comes from, as when it
     *     passes through a temporary, it is taken to be a copy of its namesake.
     */
    public FieldCopies(List<Type> inputs, Type output, List<Procedure> makers) {
        this.inputs = inputs;
        for (Procedure maker : makers) {
            parameters = maker.parameters();
            trace(maker.body(), output, "", 0);
        }
        if (makers.isEmpty()) {
            copyNamesakes(output, "");
        }
    }

    /** The fields that an expression over one record reads; null if its value depends on anything else that varies. */
    public static @Nullable Set<String> readBy(Program expression) {
        Procedure main = expression.entry(EntryPoint.MAIN).main();
        Set<String> fields = new TreeSet<>();
        for (Node node : Trees.nodes(main.body())) {
            if (node instanceof Term.FieldRead read
                    && read.record() instanceof Term.Read record
                    && main.parameters().contains(record.variable())) {
                fields.add(read.field().name());
            }
        }
        return expression.isStateless() ? fields : null;
    }

    /** The output's fields that hold the value of any of these fields of an input. */
    public Set<String> of(int input, Set<String> fields) {
        Set<String> found = new TreeSet<>();
        for (Copy copy : copies) {
            for (String field : fields) {
                if (copy.input == input && isWithin(field, copy.from)) {
                    found.add(copy.to + field.substring(copy.from.length()));
                }
            }
        }
        return found;
    }

    /** The output's fields that are no plain copies. */
    public Set<String> computed() {
        return computed;
    }

    static boolean isWithin(String field, String whole) {
        return field.equals(whole) || field.startsWith(whole + ".");
    }

    private void trace(Term term, Type type, String path, int depth) {
        Term value = Trees.withoutRetyping(term);
        if (depth == MAXIMUM_DEPTH) {
            copyNamesakes(type, path);
        } else if (value instanceof Term.Block block) {
            trace(block.result(), type, path, depth + 1);
        } else if (value instanceof Term.Build build) {
            for (Term.FieldValue part : build.fields()) {
                Field field = build.type().field(part.index());
                trace(part.value(), field.type(), joined(path, field.name()), depth + 1);
            }
        } else if (value instanceof Term.OrElse || value instanceof Term.Attempt) {
            trace((Term) value.children().get(0), type, path, depth + 1);
        } else if (value instanceof Term.Choice choice) {
            trace(choice.then(), type, path, depth + 1);
            trace(choice.otherwise(), type, path, depth + 1);
        } else if (value instanceof Term.Apply call && call.method().getDeclaringClass() == Casts.class) {
            for (Term argument : call.arguments()) {
                if (!(argument instanceof Term.Helper
                        || argument instanceof Term.Constant
                        || argument instanceof Term.State)) {
                    trace(argument, type, path, depth + 1);
                }
            }
        } else if (value instanceof Term.FieldRead read && inputOf(Trees.root(read)) >= 0 && pathOf(read) != null) {
            copies.add(new Copy(inputOf(Trees.root(read)), Objects.requireNonNull(pathOf(read)), path));
        } else if (value instanceof Term.Read || value instanceof Term.FieldRead || path.isEmpty()) {
            copyNamesakes(type, path);
        } else {
            computed.add(path);
        }
    }

    private void copyNamesakes(Type type, String path) {
        if (!path.isEmpty()) {
            for (int input = 0; input < inputs.size(); input++) {
                copies.add(new Copy(input, path, path));
            }
            computed.add(path);
        } else if (type instanceof RecordType record) {
            for (Field field : record.fields()) {
                copyNamesakes(field.type(), field.name());
            }
        }
    }

    /** A function of several inputs takes them in order; any other is known by its format. */
    private int inputOf(@Nullable Variable variable) {
        int position = variable == null ? -1 : parameters.indexOf(variable);
        if (position < 0 || (inputs.size() > 1 && parameters.size() == inputs.size())) {
            return position;
        }
        return Types.same(parameters.get(position).type(), inputs.get(0)) ? 0 : -1;
    }

    private static @Nullable String pathOf(Term term) {
        Term value = Trees.withoutRetyping(term);
        if (value instanceof Term.FieldRead read) {
            String outer = pathOf(read.record());
            return outer == null ? null : joined(outer, read.field().name());
        }
        return value instanceof Term.Read ? "" : null;
    }

    private static String joined(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }
}
