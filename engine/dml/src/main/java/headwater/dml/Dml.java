package headwater.dml;

import headwater.dml.check.Checker;
import headwater.dml.check.Keys;
import headwater.dml.check.PortDefaults;
import headwater.dml.host.Host;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.syntax.Parsing;
import headwater.dml.text.DeepStack;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import headwater.dml.type.Key;
import headwater.dml.type.Type;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Procedure;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.Register;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses and checks DML. Every method throws {@link InvalidDmlException} for text that is wrong. Threads can share it. */
public final class Dml {
    private final Host host;

    public Dml(Host host) {
        this.host = host;
    }

    /** The format that a file or an embedded text describes. */
    public Type format(Source source) {
        Type format = DeepStack.call(() -> new Checker(host, source).format());
        if (format == null) {
            throw start(source).invalid("expected a format, such as: record string(\"\\n\") line; end");
        }
        return format;
    }

    public Key key(Source source, Type format) {
        return Keys.resolve(Parsing.key(source), format, host.observer());
    }

    public DmlPackage parsePackage(Source source) {
        return new DmlPackage(host, source);
    }

    /** Checks any .dml or .xfr text as far as that can be done without knowing how it is used. */
    public void check(Source source) {
        DeepStack.call(() -> Checker.checkAlone(host, source));
    }

    /** For an expression whose input format is not known yet. */
    public void checkExpressionSyntax(Source source) {
        Parsing.expression(source);
    }

    /** A test of one record, whose fields are bare names. Its entry point is {@link EntryPoint#MAIN}. */
    public Program condition(Source source, Type input) {
        return program(() ->
                new Checker(host, null).expression(Parsing.expression(source), input, null, Checker.Use.CONDITION));
    }

    /** As {@link #condition}, for a value: of the result type if one is given. */
    public Program expression(Source source, Type input, @Nullable Type result) {
        return program(
                () -> new Checker(host, null).expression(Parsing.expression(source), input, result, Checker.Use.VALUE));
    }

    /** Gives each output field the input's namesake. Its entry point is {@link EntryPoint#MAIN}. */
    public Program copyByName(Type input, Type output) {
        return program(() -> new Checker(host, null).copyByName(input, output));
    }

    /** Copies a record with a list such as {@code qty = 0} in place of NULLs. Its entry point is {@link EntryPoint#MAIN}. */
    public Program inputDefaults(Source source, Type input) {
        return program(() -> portDefaults(source, List.of(input)).replacingNulls(input));
    }

    /** Of such a list for several outputs, the part for one. It has an entry point for each field, named by its path. */
    public Program outputDefaults(Source source, List<Type> outputs, int output) {
        return DeepStack.call(() -> {
            Map<String, CheckedEntry> entries = new LinkedHashMap<>();
            portDefaults(source, outputs)
                    .values(outputs.get(output))
                    .forEach(
                            (path, value) -> entries.put(path, CheckedEntry.of(new Procedure(path, List.of(), value))));
            return new Program(entries);
        });
    }

    /** Runs a stand-alone expression, within the host's step limit. Throws {@link DmlException} if that fails. */
    public Evaluated evaluate(Source source) {
        return evaluate(source, name -> null, null);
    }

    /**
     * As {@link #evaluate(Source)}, with more in scope.
     *
     * @param names gives a bare name's value, as a String or a Boolean, or null if it has none
     * @param definitions types, constants and functions
     */
    public Evaluated evaluate(Source source, Function<String, @Nullable Object> names, @Nullable Source definitions) {
        return DeepStack.call(() -> {
            Program program =
                    program(() -> new Checker(host, definitions).standAlone(Parsing.expression(source), names));
            Register value = program.newInstance(RunHost.NONE, host.stepLimit())
                    .routine(EntryPoint.MAIN)
                    .call();
            if (!value.isNull && value instanceof LazyRegister lazy) {
                lazy.parse();
            }
            return new Evaluated(program.resultType(EntryPoint.MAIN), value);
        });
    }

    private PortDefaults portDefaults(Source source, List<Type> formats) {
        return new PortDefaults(new Checker(host, null), Parsing.defaults(source), formats);
    }

    private static Program program(Supplier<CheckedEntry> entry) {
        return DeepStack.call(() -> new Program(Map.of(EntryPoint.MAIN, entry.get())));
    }

    private static Span start(Source source) {
        return new Span(source, 0, 0);
    }
}
