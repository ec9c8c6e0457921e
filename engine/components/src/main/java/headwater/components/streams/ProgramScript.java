package headwater.components.streams;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.shell.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The steps of Run Program: feed the command while taking what it prints, and then take the rest. */
public final class ProgramScript {
    private final Plan plan;
    private final Child child;
    private boolean exited;

    /** A shell command, with the folder and the variables that it runs in. */
    public record Settings(String command, Path folder, Map<String, String> environment) {}

    private ProgramScript(Settings settings, Plan plan) {
        this.plan = plan;
        try {
            child = new Child(builder(settings, plan), plan.flows("out") > 0 ? plan.layout("out") : null, plan.pool());
        } catch (IOException problem) {
            throw JobFailure.cannot("start the program", problem);
        }
        plan.closeAtEnd(child);
    }

    public static void write(Settings settings, Plan plan) {
        plan.script().then(context -> new ProgramScript(settings, plan).addSteps());
    }

    private static ProcessBuilder builder(Settings settings, Plan plan) throws IOException {
        ProcessBuilder builder = Shell.command(settings.command(), settings.folder(), settings.environment());
        Map<String, String> variables = builder.environment();
        variables.put("GDE_PARTITION", Integer.toString(plan.partition()));
        variables.put("GDE_PARTITIONS", Integer.toString(plan.partitions()));
        return builder;
    }

    private void addSteps() {
        if (plan.flows("in") > 0) {
            plan.script().inOrder("in", this::feeder);
        }
        plan.script().repeat(context -> {
            child.feed(null);
            return () -> {
                if (!exited) {
                    takeEvent(context);
                }
                return !exited;
            };
        });
    }

    private Processor feeder(Context context) {
        RecordBytes records = new RecordBytes(plan, context, true, "the program");
        ByteSink bytes = new ByteSink(0);
        return batch -> {
            bytes.size = 0;
            records.append(batch, bytes);
            child.feed(bytes);
            Child.Event event;
            do {
                event = takeEvent(context);
            } while (!(event instanceof Child.Taken));
        };
    }

    private Child.Event takeEvent(Context context) {
        Child.Event event = next(context);
        if (event instanceof Child.Records records) {
            context.output("out").send(records.buffer());
        } else if (event instanceof Child.Failed failed) {
            throw failure(failed.reason());
        } else if (event instanceof Child.Exited exit) {
            if (exit.status() != 0) {
                throw failure("the program ended with status " + exit.status());
            }
            if (child.errorLines() > 0) {
                context.tally("lines on standard error", child.errorLines());
            }
            exited = true;
        }
        return event;
    }

    private Child.Event next(Context context) {
        Child.Event ready = child.poll();
        try {
            return ready != null ? ready : context.waitFor("the program", child::await);
        } catch (IOException problem) {
            throw JobFailure.cannot("wait for the program", problem);
        }
    }

    private JobFailure failure(String reason) {
        String errors = child.errors();
        return new JobFailure(errors.isEmpty() ? reason : reason + "\n" + errors);
    }
}
