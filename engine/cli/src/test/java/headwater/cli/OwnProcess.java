package headwater.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The commands in a Java of their own, for tests of signals, kills and a small heap. */
public final class OwnProcess {
    private OwnProcess() {}

    public static ProcessBuilder gde(Path folder, List<String> javaOptions, String... words) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(javaOptions);
        command.add(Main.class.getName());
        command.addAll(List.of(words));
        return new ProcessBuilder(command).directory(folder.toFile());
    }
}
