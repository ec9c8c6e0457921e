package headwater.dml.check;

import headwater.dml.codec.Codec;
import headwater.dml.compile.Code;
import headwater.dml.compile.Frame;
import headwater.dml.compile.Machine;
import headwater.dml.function.Context;
import headwater.dml.host.Host;
import headwater.dml.syntax.Parsing;
import headwater.dml.text.DeepStack;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Literals;
import headwater.dml.type.Type;
import headwater.dml.typed.Procedure;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One call of {@code eval}, which keeps the expressions that it has lately compiled. */
public final class Evaluation {
    private static final int MOST_KEPT = 1000;

    private final Map<String, Compiled> compiled = new HashMap<>();

    /** What every text at one call is checked against. */
    public record Site(Host host, Type input, Type result) {}

    private record Compiled(Register argument, Frame frame) {}

    public static @Nullable Register evaluate(
            Evaluation known, Context context, Site site, Register record, TextRegister text) {
        String expression = text.decode();
        Compiled code = known.compiled.get(expression);
        if (code == null) {
            if (known.compiled.size() == MOST_KEPT) {
                known.compiled.clear();
            }
            code = compile(expression, site, context);
            known.compiled.put(expression, code);
        }
        code.argument().copyFrom(record);
        return code.frame().run(null, 0);
    }

    /** Throws {@link InvalidDmlException}. */
    static Procedure check(String text, Host host, Type input, @Nullable Type result) {
        Checker checker = new Checker(host, null);
        checker.isInsideEval = true;
        return checker.expression(Parsing.expression(Source.of(text)), input, result, Checker.Use.VALUE)
                .main();
    }

    private static Compiled compile(String text, Site site, Context context) {
        Procedure procedure;
        // A host is for one thread at a time, and every worker of a job shares this one.
        try {
            procedure = DeepStack.callHolding(site.host(), () -> check(text, site.host(), site.input(), site.result()));
        } catch (InvalidDmlException invalid) {
            throw new DmlException("in " + Literals.quote(text) + ", " + invalid.getMessage());
        }
        Code code = new Code(List.of(procedure));
        if (!code.isStateless()) {
            throw new DmlException("eval cannot run " + Literals.quote(text) + ", which keeps state or has an effect");
        }
        Register argument = Codec.of(site.input()).newRegister();
        return new Compiled(argument, new Machine(code, context).caller(procedure, List.of(argument)));
    }
}
