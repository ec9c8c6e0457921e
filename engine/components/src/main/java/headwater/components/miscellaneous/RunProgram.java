package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.streams.ProgramScript;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Runs a shell command as a component. */
@AutoService(Component.class)
public final class RunProgram implements RunnableComponent<ProgramScript.Settings> {
    private static final Parameter COMMANDLINE = Parameter.command(
                    "commandline", "What the shell is to run, such as: grep -v \"$PATTERN\"")
            .required();
    private static final Declaration DECLARATION = Declaration.program(
                    "run-program", "Run Program", Category.MISCELLANEOUS)
            .summary("Runs a shell command, with one flow as its input and another as its output.")
            .help("""
                    It runs in the sandbox's folder, once for each partition. Parameters are never pasted into the \
                    command: they are environment variables, as are GDE_PARTITION and GDE_PARTITIONS. What it prints \
                    is read as Input File would read it.

                    An exit status other than 0 fails the job, and shows the end of standard error. When the job \
                    fails or is cancelled the command is stopped, but what it has done is not undone.""")
            .ports(
                    Port.input("in", "Its standard input.").optional().defaultFormat(Port.LINE_FORMAT),
                    Port.output("out", "Its standard output.").optional().defaultFormat(Port.LINE_FORMAT))
            .parameters(COMMANDLINE)
            .showing(COMMANDLINE)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public ProgramScript.Settings check(CheckContext context) {
        Setting command = context.get(COMMANDLINE);
        return new ProgramScript.Settings(command.text(), context.folder(), command.environment());
    }

    @Override
    public String reachesOutside(ProgramScript.Settings settings) {
        return "runs a program";
    }

    @Override
    public void plan(ProgramScript.Settings settings, Plan plan) {
        ProgramScript.write(settings, plan);
    }
}
