package headwater.cli.command;

import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/**
 * The process as a command sees it.
 *
 * @param out for results
 * @param err for messages and progress
 * @param folder the current folder, absolute
 * @param isTerminal whether {@code err} can redraw lines
 */
public record Console(
        InputStream in,
        PrintStream out,
        PrintStream err,
        Path folder,
        Map<String, String> environment,
        boolean isTerminal) {

    public static Console ofProcess() {
        return new Console(
                System.in,
                new StandardOutput(),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                Path.of("").toAbsolutePath(),
                System.getenv(),
                // Java cannot ask this of standard error, so the launcher says.
                Boolean.getBoolean("headwater.terminal"));
    }

    /** Whether results went to a pipe that was closed early, as by {@code head}, which is no failure. */
    public boolean readerHasLeft() {
        return out instanceof StandardOutput standard && standard.isBrokenPipe();
    }

    /** A path from the command line. */
    public Path resolve(String path) {
        return folder.resolve(path);
    }

    /** A path as messages show it: from the current folder, if it is inside that. */
    public String show(Path path) {
        Path normal = path.normalize();
        return normal.startsWith(folder) && !normal.equals(folder)
                ? folder.relativize(normal).toString()
                : normal.toString();
    }

    public Sandbox sandboxAround(Path path) {
        return Sandbox.around(path, environment);
    }

    /** The parameters of the sandbox around a path, for what is in no graph. Refuses if their files are faulty. */
    public Scope scopeAround(Path path, Arguments arguments) {
        Scope scope = new Scope(sandboxAround(path), Map.of(), arguments);
        scope.unreadableFile().ifPresent(unreadable -> {
            throw new Refusal(String.valueOf(unreadable.getMessage()));
        });
        return scope;
    }

    public Scope scopeAround(Path path) {
        return scopeAround(path, new Arguments(Map.of(), null, folder));
    }

    public BufferedReader lines() {
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }
}
