package headwater.dml.syntax;

import headwater.dml.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement as written. */
public sealed interface Statement {
    /** A variable or parameter, with whichever of its type and value were given. */
    record Declaration(
            Word name, @Nullable TypeSyntax type, @Nullable Expression value) implements Statement {}

    /** {@code target = value;} */
    record Assignment(Expression target, Expression value) implements Statement {}

    /** {@code target :priority: value;} */
    record Rule(Span span, Expression target, long priority, Expression value) implements Statement {
        public static final long UNNUMBERED = Long.MAX_VALUE;
    }

    /** A call whose value is dropped. */
    record Effect(Expression call) implements Statement {}

    /** {@code if (condition) then else otherwise}. */
    record If(
            Expression condition, Statement then, @Nullable Statement otherwise) implements Statement {}

    /** {@code while (condition) body}. */
    record While(Expression condition, Statement body) implements Statement {}

    /** {@code for (...) body}. */
    record For(Loop loop, Statement body) implements Statement {}

    /**
     * What is in the parentheses of a {@code for}.
     *
     * @param declares whether the variable comes with {@code let}
     * @param range the vector, or if {@code counts} the condition
     */
    record Loop(Declaration variable, boolean declares, boolean counts, Expression range) {}

    /** {@code switch (subject) case ... end}. */
    record Cases(Expression subject, List<Case<Statement>> cases) implements Statement {}

    /** A branch of a switch; {@code default} has no labels. */
    record Case<T>(List<Expression> labels, T body) {}

    /** {@code begin ... end}, which {@code exit} can leave if it has a label. */
    record Group(@Nullable Word label, List<Statement> statements) implements Statement {}

    /** One that did not parse, with the variable that it set out to declare. Only a recovering parse gives it. */
    record Broken(@Nullable Declaration declared) implements Statement {}

    /** {@code exit label;} */
    record Exit(Word label) implements Statement {}
}
