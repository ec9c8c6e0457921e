package headwater.graph.component;

import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import java.util.List;

/**
 * DML that is ready to run.
 *
 * @param parameter the parameter that holds it, for messages
 * @param functions the entry points that it was checked for; {@link EntryPoint#MAIN} for an expression
 */
public record CheckedProgram(String parameter, Program program, List<String> functions) {

    public static CheckedProgram main(String parameter, Program program) {
        return new CheckedProgram(parameter, program, List.of(EntryPoint.MAIN));
    }

    public boolean has(String function) {
        return functions.contains(function);
    }
}
