package headwater.cli.run;

import headwater.cli.command.Console;
import headwater.cli.command.Refusal;
import headwater.components.datasets.Dataset;
import headwater.graph.component.FilePattern;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.JsonDocument;
import headwater.graph.json.JsonReader;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.debug.Pauses;
import headwater.runtime.thread.Daemons;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the commands of {@code --control -}. The end of the input cancels, so a job cannot outlive its controller. */
public final class Control {
    private static final String CANCEL = "cancel";

    public static final String CANCELLING_LINE = "{\"command\": \"" + CANCEL + "\"}";

    private Control() {}

    /** Refuses a graph that would read the commands as its records. */
    static void requireUnshared(ResolvedGraph graph) {
        for (ResolvedComponent<?> component : graph.components()) {
            for (List<FilePattern> files :
                    Dataset.of(component.settings()).map(Dataset::partitions).orElse(List.of())) {
                for (FilePattern file : files) {
                    if (file.path().normalize().equals(Path.of("/dev/stdin"))) {
                        throw new Refusal("gde run: " + component.label()
                                + " reads /dev/stdin, which a job that has --control or --host needs for its commands");
                    }
                }
            }
        }
    }

    public static void listen(Console console, Runnable cancel, @Nullable Pauses pauses) {
        Daemons.start("control", () -> {
            awaitCancel(console, pauses);
            cancel.run();
        });
    }

    private static void awaitCancel(Console console, @Nullable Pauses pauses) {
        BufferedReader lines = console.lines();
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.isBlank() && isCancel(line, console, pauses)) {
                    return;
                }
            }
        } catch (IOException failure) {
            console.err().println("gde run: the control input was lost: " + TextFiles.reason(failure));
        }
    }

    /** Obeys any other command. */
    public static boolean isCancel(String line, Console console, @Nullable Pauses pauses) {
        String reason;
        try {
            JsonDocument document = new JsonDocument(Path.of("control"), line);
            JsonReader reader = new JsonReader(document);
            String command = reader.text(reader.required(document.root(), "a line", "command"), "\"command\"");
            if (command.equals(CANCEL)) {
                return true;
            }
            for (Pauses.Command known : Pauses.Command.values()) {
                if (known.name().toLowerCase(Locale.ROOT).equals(command)) {
                    if (pauses != null) {
                        pauses.obey(known);
                    }
                    return false;
                }
            }
            reason = "the command '" + command + "' is not supported";
        } catch (InvalidFileException invalid) {
            reason = invalid.reason();
        }
        console.err()
                .println("gde run: control: " + reason + "; expected " + CANCELLING_LINE
                        + ", or step, continue or finish");
        return false;
    }
}
