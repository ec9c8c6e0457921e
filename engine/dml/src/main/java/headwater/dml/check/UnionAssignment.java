package headwater.dml.check;

import headwater.dml.text.Span;
import headwater.dml.type.RecordType;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Assigns to a union's member, or to a part of one. A union holds only bytes, so the whole member is written anew. */
final class UnionAssignment {
    private UnionAssignment() {}

    /** The innermost member of a union that the target is, or is a part of. */
    static Term.@Nullable FieldRead memberAround(Term target) {
        for (Term part = target; isPart(part); part = (Term) part.children().get(0)) {
            if (part instanceof Term.FieldRead read
                    && ((RecordType) read.record().type()).isUnion()) {
                return read;
            }
        }
        return null;
    }

    static Step of(Term target, Term value, Span span) {
        List<Step> steps = new ArrayList<>();
        Variable kept = Terms.temporary(value.type());
        steps.add(new Step.Assign(kept, value));
        store(withIndexesKept(target, steps), kept.read(), span, steps);
        return new Step.Evaluate(new Term.Block(steps, Terms.integer(0)));
    }

    private static void store(Term target, Term value, Span span, List<Step> steps) {
        Term.FieldRead member = memberAround(target);
        if (member == null) {
            steps.add(new Step.Assign(target, value, null, span));
            return;
        }
        Variable copy = Terms.temporary(member.type());
        copy.markAssigned();
        Term partOfCopy = rerooted(target, copy.read());
        if (!(partOfCopy instanceof Term.Read)) {
            steps.add(new Step.Assign(copy, member));
        }
        steps.add(new Step.Assign(partOfCopy, value, null, span));
        Term union = Records.member((RecordType) member.record().type(), member.index(), copy.read(), span);
        store(member.record(), union, span, steps);
    }

    /** The same path, from the root in place of its innermost union member. */
    private static Term rerooted(Term part, Term root) {
        if (part instanceof Term.ElementRead element) {
            return new Term.ElementRead(
                    element.type(), rerooted(element.vector(), root), element.index(), element.span());
        }
        Term.FieldRead read = (Term.FieldRead) part;
        return ((RecordType) read.record().type()).isUnion()
                ? root
                : new Term.FieldRead(rerooted(read.record(), root), read.index(), read.field(), read.span());
    }

    /** The path is used twice, and its indexes must be worked out once. */
    private static Term withIndexesKept(Term part, List<Step> steps) {
        if (part instanceof Term.FieldRead read) {
            return new Term.FieldRead(withIndexesKept(read.record(), steps), read.index(), read.field(), read.span());
        }
        if (part instanceof Term.ElementRead element) {
            Term vector = withIndexesKept(element.vector(), steps);
            return new Term.ElementRead(element.type(), vector, Terms.once(element.index(), steps), element.span());
        }
        return part;
    }

    private static boolean isPart(Term term) {
        return term instanceof Term.FieldRead || term instanceof Term.ElementRead;
    }
}
