package headwater.dml.typed;

import headwater.dml.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A typed statement. */
public sealed interface Step extends Node {
    /** Copies a value, NULL included, to a variable or to a field or element of one. */
    record Assign(Term target, Term value, @Nullable String rule, Span span) implements Step {
        public Assign(Variable target, Term value) {
            this(new Term.Read(target), value, null, Span.NOWHERE);
        }

        @Override
        public List<Term> children() {
            return List.of(target, value);
        }
    }

    /** Makes an alias stand for a value, without copying it. */
    record Bind(Variable alias, Term value) implements Step {
        @Override
        public List<Term> children() {
            return List.of(value);
        }
    }

    /** Adds a value, even NULL, to the vector in a variable. */
    record Append(Variable vector, Term value, Span span) implements Step {
        @Override
        public List<Term> children() {
            return List.of(new Term.Read(vector), value);
        }
    }

    /** Evaluates a term and drops its value. */
    record Evaluate(Term value) implements Step {
        @Override
        public List<Term> children() {
            return List.of(value);
        }
    }

    /** NULL takes the second branch. */
    record Branch(Term condition, List<Step> then, List<Step> otherwise) implements Step {
        @Override
        public List<Node> children() {
            List<Node> children = new ArrayList<>(List.of(condition));
            children.addAll(then);
            children.addAll(otherwise);
            return children;
        }
    }

    /** Repeats while the condition is true. */
    record Repeat(Term condition, List<Step> body, Span span) implements Step {
        @Override
        public List<Node> children() {
            List<Node> children = new ArrayList<>(List.of(condition));
            children.addAll(body);
            return children;
        }
    }

    /** Steps that {@link Leave} can end early. The label, from 1, differs from those of the groups around it. */
    record Labelled(int label, List<Step> body) implements Step {
        @Override
        public List<Step> children() {
            return body;
        }
    }

    /** Goes to the end of a labelled group. */
    record Leave(int label) implements Step {
        @Override
        public List<Step> children() {
            return List.of();
        }
    }

    /** A step that stands in many places of the tree, and is compiled once. */
    record Shared(Step step) implements Step {
        @Override
        public List<Step> children() {
            return List.of(step);
        }
    }
}
