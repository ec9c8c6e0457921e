package headwater.runtime.shell;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Starts and stops shell commands. */
public final class Shell {
    private static final long GRACE_MILLIS = 200;

    private Shell() {}

    /** The command, ready to start in that folder with those variables added to this process's own. */
    public static ProcessBuilder command(String command, Path folder, Map<String, String> environment)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
        Map<String, String> variables = builder.environment();
        for (Map.Entry<String, String> variable : environment.entrySet()) {
            try {
                // Setting an inherited variable again could change bytes that are not legal text.
                if (!variable.getValue().equals(variables.get(variable.getKey()))) {
                    variables.put(variable.getKey(), variable.getValue());
                }
            } catch (IllegalArgumentException illegal) {
                throw new IOException("parameter " + variable.getKey() + " cannot be an environment variable", illegal);
            }
        }
        return builder;
    }

    /** Ends the process and all that it started: politely, and then by force. */
    public static void stop(Process process) {
        if (!process.isAlive()) {
            return;
        }
        Set<ProcessHandle> family = new LinkedHashSet<>(List.of(process.toHandle()));
        process.descendants().forEach(family::add);
        family.forEach(ProcessHandle::destroy);
        try {
            process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        for (ProcessHandle member : List.copyOf(family)) {
            member.descendants().forEach(family::add);
        }
        family.forEach(ProcessHandle::destroyForcibly);
    }
}
