package headwater.graph.check;

import headwater.dml.type.Key;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.Procedure;
import headwater.graph.component.Arrangement;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Parameter;
import headwater.graph.component.Shape.Slot;
import headwater.graph.order.FieldCopies;
import headwater.graph.order.Spread;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Notes what one box says of order and partitioning, and the functions that make its records. */
final class BoxArrangement implements Arrangement {
    /** By port, in the order given. */
    final Map<String, Key> together = new LinkedHashMap<>();

    final Map<String, Key> sorted = new LinkedHashMap<>();
    final Map<String, Key> adjacent = new LinkedHashMap<>();
    final Set<String> scatterable = new HashSet<>();
    final Set<String> keptUnmatched = new HashSet<>();

    boolean summarizes;
    boolean merges;
    boolean reorders;

    @Nullable
    Key sortKey;

    @Nullable
    String followed;

    @Nullable
    Spread spread;

    private final Box box;
    private final List<Maker> makers = new ArrayList<>();
    private final Map<String, FieldCopies> copies = new HashMap<>();

    private record Maker(Slot<Parameter> parameter, Procedure procedure) {}

    BoxArrangement(Box box) {
        this.box = box;
    }

    CheckedProgram note(Slot<Parameter> parameter, CheckedProgram program) {
        for (String function : program.functions()) {
            makers.add(new Maker(parameter, program.program().entry(function).main()));
        }
        return program;
    }

    boolean hasTransform() {
        return !makers.isEmpty();
    }

    /** Worked out when first needed, since most flows have no known order or partitioning to follow. */
    FieldCopies copiesTo(String port, Type output, List<Type> inputs) {
        FieldCopies known = copies.get(port);
        if (known == null) {
            int number = box.shape.portFor(port, 0).number();
            List<Procedure> procedures = new ArrayList<>();
            for (Maker maker : makers) {
                boolean isItsOwn = !maker.parameter().declared().isNumbered()
                        || maker.parameter().number() == number;
                if (isItsOwn && Types.same(maker.procedure().body().type(), output)) {
                    procedures.add(maker.procedure());
                }
            }
            known = new FieldCopies(inputs, output, procedures);
            copies.put(port, known);
        }
        return known;
    }

    @Override
    public Arrangement needsTogether(String port, Key key) {
        together.put(canonical(port), key);
        return this;
    }

    @Override
    public Arrangement summarizes(String port, Key key) {
        summarizes = true;
        return needsTogether(port, key);
    }

    @Override
    public Arrangement mayScatter(String port) {
        scatterable.add(canonical(port));
        return this;
    }

    @Override
    public Arrangement keepsUnmatched(String port) {
        keptUnmatched.add(canonical(port));
        return this;
    }

    @Override
    public Arrangement needsSorted(String port, Key key, boolean isChecked) {
        (isChecked ? sorted : adjacent).put(canonical(port), key);
        return this;
    }

    @Override
    public Arrangement sorts(Key key) {
        sortKey = key;
        return this;
    }

    @Override
    public Arrangement merges(String port, Key key) {
        merges = true;
        return needsSorted(port, key, true).sorts(key);
    }

    @Override
    public Arrangement reorders() {
        reorders = true;
        return this;
    }

    @Override
    public Arrangement follows(String port) {
        followed = canonical(port);
        return this;
    }

    @Override
    public Arrangement partitionsBy(Key key, Method method) {
        spread = Spread.by(Spread.fieldsOf(key), method, "", box.label + " partitions it by " + key);
        return this;
    }

    @Override
    public Arrangement partitionsAt(Key key, String splitters) {
        spread = Spread.by(
                Spread.fieldsOf(key),
                Method.RANGE,
                rule(splitters, Spread.fieldsOf(key)),
                box.label + " cuts it into ranges of " + key + " at its own splitters");
        return this;
    }

    @Override
    public Arrangement partitionsBy(CheckedProgram expression, String text) {
        Set<String> fields = FieldCopies.readBy(expression.program());
        if (fields != null && !fields.isEmpty()) {
            spread = Spread.by(
                    fields,
                    Method.EXPRESSION,
                    rule(text, List.copyOf(fields)),
                    box.label + " partitions it by " + text.strip());
        }
        return this;
    }

    @Override
    public Arrangement broadcasts() {
        spread = Spread.broadcast(box.label + " sends every record to every partition");
        return this;
    }

    /** DML without its blanks, and with numbers for the fields, which another input may call by other names. */
    private static String rule(String text, List<String> fields) {
        StringJoiner rule = new StringJoiner(" ");
        for (String word : text.replaceAll("\\bin\\.", "").split("\\s+|\\b", -1)) {
            if (!word.isBlank()) {
                rule.add(fields.contains(word) ? "#" + fields.indexOf(word) : word);
            }
        }
        return rule.toString();
    }

    private String canonical(String port) {
        return box.shape.portFor(port, 0).name();
    }
}
