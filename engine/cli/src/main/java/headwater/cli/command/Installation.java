package headwater.cli.command;

import java.nio.file.Path;

/** Where this engine's own files are. */
public final class Installation {
    private Installation() {}

    /**
     * The folder that has {@code bin/} and {@code lib/}, as the launcher has said.
     *
     * @param need what wants it, with which a refusal starts
     */
    public static Path folder(String need) {
        String folder = System.getProperty("headwater.engine");
        if (folder == null) {
            throw new Refusal(need + " needs the engine to be started by its gde script");
        }
        return Path.of(folder);
    }
}
