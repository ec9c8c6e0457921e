package headwater.runtime.job;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.program.RuleTrace;
import headwater.dml.program.RuleValue;
import headwater.dml.text.Place;
import headwater.dml.type.Type;
import headwater.dml.typed.Variable;
import headwater.graph.component.CheckedProgram;
import headwater.graph.parameters.Masker;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The DML that a running component uses, traced on a record that is about to reach it. */
final class RuleBook {
    private final RunHost host;
    private final Masker masker;
    private final Map<Program, CheckedProgram> programs = new LinkedHashMap<>();
    private final Map<String, List<Traced>> byPort = new HashMap<>();

    private record Traced(String parameter, String function, RuleTrace trace) {}

    RuleBook(RunHost host, Masker masker) {
        this.host = host;
        this.masker = masker;
    }

    synchronized void add(CheckedProgram program) {
        programs.put(program.program(), program);
    }

    synchronized List<Detail.Rule> trace(String port, Type format, RecordBuffer records, int record) {
        List<Detail.Rule> rules = new ArrayList<>();
        for (Traced traced : byPort.computeIfAbsent(port, unused -> functionsOf(port, format))) {
            for (RuleValue value : traced.trace().of(records, record, host)) {
                Place place = value.place();
                rules.add(new Detail.Rule(
                        traced.parameter(),
                        value.target().isEmpty() ? traced.function() : value.target(),
                        value.outcome(),
                        masker.mask(value.text()),
                        place == null
                                ? null
                                : new Failure.SourceLine(
                                        traced.parameter(), place.file(), place.line(), place.column())));
            }
        }
        return rules;
    }

    private List<Traced> functionsOf(String port, Type format) {
        List<Traced> functions = new ArrayList<>();
        for (CheckedProgram checked : programs.values()) {
            for (String function : checked.functions()) {
                int argument = argumentFor(port, format, checked, function);
                if (argument >= 0) {
                    String name = function.equals(EntryPoint.MAIN) ? checked.parameter() : function;
                    functions.add(new Traced(
                            checked.parameter(), name, new RuleTrace(checked.program(), function, argument)));
                }
            }
        }
        return functions;
    }

    /** A numbered port feeds the argument of its number, or a parameter of its number; another, the last argument that fits. */
    private static int argumentFor(String port, Type format, CheckedProgram checked, String function) {
        List<Variable> parameters = checked.program().entry(function).main().parameters();
        String number = port.replaceAll("\\D", "");
        if (!number.isEmpty()) {
            int argument = parameters.size() > 1
                    ? Integer.parseInt(number)
                    : checked.parameter().replaceAll("\\D", "").equals(number) ? 0 : -1;
            return argument >= 0
                            && argument < parameters.size()
                            && parameters.get(argument).type().equals(format)
                    ? argument
                    : -1;
        }
        int argument = parameters.size() - 1;
        while (argument >= 0 && !parameters.get(argument).type().equals(format)) {
            argument--;
        }
        return argument;
    }
}
