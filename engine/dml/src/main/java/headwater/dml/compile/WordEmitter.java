package headwater.dml.compile;

import headwater.dml.function.Casts;
import headwater.dml.type.DecimalType;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.WordDecimals;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.objectweb.asm.Label;

/**
 * Generates a shortcut for decimal arithmetic on fields, variables and constants: it is tried on {@link WordDecimals}
 * first, which has no effect and cannot fail, and done on registers only if that gives no number.
 */
final class WordEmitter {
    private static final Set<String> OPERATORS = Set.of("add", "subtract", "multiply", "remainder");

    /** A larger term may be spread over several methods, and its parts have shortcuts of their own. */
    private static final int MOST_NODES = 24;

    private final Emitter emitter;
    private boolean isOnRegisters;

    WordEmitter(Emitter emitter) {
        this.emitter = emitter;
    }

    private MethodBuilder method() {
        return emitter.method;
    }

    /** Whether the term computes a decimal, or compares two, and has a shortcut. */
    boolean suits(Term term) {
        return !isOnRegisters
                && Trees.withoutRetyping(term) instanceof Term.Apply apply
                && (compares(apply) ? size(apply.arguments(), MOST_NODES) : size(apply, MOST_NODES)) <= MOST_NODES;
    }

    /** Evaluates a term that {@linkplain #suits suits}, as {@link TermEmitter#value} does. */
    Operand value(Term.Apply term, Label ifNull) {
        Operand result = method().newLocal(Operand.javaType(term.type()));
        boolean compares = compares(term);
        either(
                compares ? operator("subtract", term) : word(term),
                word -> method().move(
                                result,
                                compares
                                        ? method().as(long.class, method().call(WordDecimals.class, "signum", word))
                                        : setWord(emitter.newRegister(term.type()), word)),
                () -> method().move(result, emitter.terms.value(term, ifNull)));
        return result;
    }

    /** Evaluates a decimal term that {@linkplain #suits suits} straight into a register. */
    void assign(Operand register, Term term, Label ifNull) {
        either(
                word(term),
                word -> setWord(register, word),
                () -> emitter.terms.copy(register, emitter.terms.value(term, ifNull)));
    }

    private Operand setWord(Operand register, Operand word) {
        return method().call(DecimalRegister.class, "setWord", register, word);
    }

    private void either(Operand word, Consumer<Operand> onWord, Runnable onRegisters) {
        Label none = new Label();
        Label done = new Label();
        method().jumpIfEqual(word, WordDecimals.NONE, none);
        onWord.accept(word);
        method().jump(done);
        method().mark(none);
        isOnRegisters = true;
        onRegisters.run();
        isOnRegisters = false;
        method().mark(done);
    }

    private Operand word(Term retyped) {
        Term term = Trees.withoutRetyping(retyped);
        method().countNodes(1);
        if (term instanceof Term.Constant constant) {
            return Operand.of(((DecimalRegister) constant.value()).word());
        }
        if (term instanceof Term.Read read) {
            Operand register = method().as(DecimalRegister.class, emitter.variable(read.variable()));
            return unlessMissing(register, () -> method().call(DecimalRegister.class, "word", register));
        }
        if (term instanceof Term.FieldRead read) {
            Operand record =
                    method().as(RecordRegister.class, emitter.variable(((Term.Read) read.record()).variable()));
            return unlessMissing(record, () -> emitter.terms.readPlain("plainWord", record, read));
        }
        Term.Apply apply = (Term.Apply) term;
        String name = apply.method().getName();
        if (OPERATORS.contains(name)) {
            return operator(name, apply);
        }
        Operand word = word(apply.arguments().get(0));
        return name.equals("decimalValue")
                ? word
                : method().call(WordDecimals.class, "round", word, Operand.ofInt(Fusions.placesRoundedTo(apply)));
    }

    private Operand operator(String name, Term.Apply apply) {
        Operand left = word(apply.arguments().get(0));
        return method().call(
                        WordDecimals.class, name, left, word(apply.arguments().get(1)));
    }

    /** A variable that stands for another register stands for none while it is NULL. */
    private Operand unlessMissing(Operand register, Supplier<Operand> read) {
        if (register.kind() == Operand.Kind.PART) {
            return read.get();
        }
        Operand word = method().newLocal(long.class);
        Label done = new Label();
        method().move(word, Operand.of(WordDecimals.NONE));
        method().jumpIfZero(register, done);
        method().move(word, read.get());
        method().mark(done);
        return word;
    }

    private static boolean compares(Term.Apply apply) {
        return apply.method().getDeclaringClass() == Decimals.class
                && apply.method().getName().equals("compare");
    }

    /** How many nodes the term has; more than the limit if it has more, or has no shortcut. */
    private int size(Term retyped, int limit) {
        Term term = Trees.withoutRetyping(retyped);
        if (limit < 1 || !(term.type() instanceof DecimalType)) {
            return MOST_NODES + 1;
        }
        if (term instanceof Term.Apply apply) {
            Class<?> owner = apply.method().getDeclaringClass();
            String name = apply.method().getName();
            if (owner == Decimals.class && OPERATORS.contains(name)) {
                return 1 + size(apply.arguments(), limit - 1);
            }
            boolean converts =
                    (owner == Casts.class && name.equals("decimalValue")) || Fusions.placesRoundedTo(apply) >= 0;
            return converts ? 1 + size(apply.arguments().get(0), limit - 1) : MOST_NODES + 1;
        }
        boolean isLeaf = term instanceof Term.Read
                || (term instanceof Term.Constant constant
                        && ((DecimalRegister) constant.value()).word() != WordDecimals.NONE)
                || (term instanceof Term.FieldRead read
                        && read.record() instanceof Term.Read
                        && emitter.terms.isPlain(read));
        return isLeaf ? 1 : MOST_NODES + 1;
    }

    private int size(List<Term> pair, int limit) {
        int left = size(pair.get(0), limit);
        return left + size(pair.get(1), limit - left);
    }
}
