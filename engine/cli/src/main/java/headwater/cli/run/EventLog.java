package headwater.cli.run;

import headwater.cli.command.Console;
import headwater.cli.command.Refusal;
import headwater.graph.file.TextFiles;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.tracking.EventWriter;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where {@code --events} sends a run's events, if anywhere. Losing them is reported, but does not stop the job. */
public final class EventLog implements AutoCloseable {
    private static final String STANDARD_OUTPUT = "-";

    private final Console console;
    private final @Nullable String name;
    private @Nullable OutputStream file;
    private @Nullable EventWriter writer;

    private EventLog(Console console, @Nullable String name) {
        this.console = console;
        this.name = name;
    }

    public static EventLog open(@Nullable String name, Console console) {
        EventLog log = new EventLog(console, name);
        try {
            if (name != null) {
                log.file = name.equals(STANDARD_OUTPUT) ? null : Files.newOutputStream(console.resolve(name));
                log.writer = new EventWriter(log.file == null ? console.out() : log.file);
            }
            return log;
        } catch (IOException failure) {
            throw new Refusal(log.complaint(failure));
        }
    }

    /** Refuses a graph whose records would be mixed with the events. */
    void requireUnshared(ResolvedGraph graph) {
        if (name == null) {
            return;
        }
        Path target = name.equals(STANDARD_OUTPUT)
                ? Path.of("/dev/stdout")
                : console.resolve(name).normalize();
        for (ResolvedComponent<?> component : graph.components()) {
            for (Path output : component.outputFiles()) {
                if (output.normalize().equals(target)) {
                    throw new Refusal("gde run: " + component.label() + " writes " + console.show(target)
                            + ", where the events go");
                }
            }
        }
    }

    public void write(RunEvent event) {
        try {
            if (writer != null) {
                writer.write(event);
            }
        } catch (IOException failure) {
            writer = null;
            console.err().println(complaint(failure));
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException failure) {
            console.err().println(complaint(failure));
        }
    }

    private String complaint(IOException failure) {
        return "gde run: cannot write events to " + name + ": " + TextFiles.reason(failure);
    }
}
