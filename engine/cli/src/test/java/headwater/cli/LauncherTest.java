package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher script in a small checkout of its own, with a Java and a Maven that only say how they were called. */
@Timeout(60)
class LauncherTest {
    private static final String LAUNCHER = "engine/cli/src/launcher/";
    private static final String JAVA = """
            case $* in
                -version) echo "openjdk version \\"${RELEASE:-17}.0.1\\"" >&2 ;;
                --list-modules) echo jdk.compiler ;;
                *-Xshare:dump*) for word; do case $word in -XX:SharedArchiveFile=*) echo classes >"${word#*=}" ;; esac; done ;;
                *) printf '%s\\n' "LC_ALL=$LC_ALL" "$@" ;;
            esac
            """;
    private static final String MAVEN = """
            echo "$*" >>builds
            echo noise
            for word; do case $word in -DoutputDirectory=*) mkdir "${word#*=}" ;; esac; done
            mkdir -p engine/cli/target
            : >engine/cli/target/cli.jar
            [ ! -e engine/cli/src/main/Broken.java ]
            """;

    private Path folder;
    private Path home;
    private final Map<String, String> environment = new HashMap<>();

    private record Outcome(int status, List<String> out, String err) {}

    @BeforeEach
    void makeCheckout(@TempDir Path temporary) throws IOException {
        folder = temporary;
        home = folder.resolve("a checkout");
        for (String file : List.of(
                "pom.xml",
                ".mvn/jvm.config",
                "engine/cli/pom.xml",
                "engine/cli/src/main/A.java",
                "engine/cli/src/test/T.java",
                "engine/cli/src/training/mp/training.mp")) {
            write(home.resolve(file), "");
        }
        for (String script : List.of("gde", LAUNCHER + "bin/gde", LAUNCHER + "lib/launch.sh")) {
            write(home.resolve(script), Files.readString(Path.of(System.getProperty("headwater.home"), script)));
        }
        write(folder.resolve("bin/java"), "#!/bin/sh\n" + JAVA);
        write(folder.resolve("bin/mvn"), "#!/bin/sh\n" + MAVEN);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/gde"));
        environment.put("PATH", folder.resolve("bin") + ":/usr/bin:/bin");
    }

    @Test
    void itBuildsOnceAndPassesArgumentsOn() throws Exception {
        Outcome first = gde("run", "my graph.mp", "*", "--memory", "1g");
        assertThat(first.err()).isEqualTo("gde: building the engine, which takes a minute or two the first time\n");
        assertThat(first.out())
                .contains("LC_ALL=C.UTF-8", "-Xmx1024m")
                .endsWith("headwater.cli.Main", "run", "my graph.mp", "*", "--memory", "1g")
                .doesNotContain("noise");
        assertThat(gde("help").err()).isEmpty();
        assertThat(builds()).singleElement().asString().contains("-pl engine/cli -am");
    }

    @Test
    void aChangedOrDeletedSourceIsStaleButATestIsNot() throws Exception {
        gde("help");
        backdate();
        write(home.resolve("engine/cli/src/test/T.java"), "changed");
        gde("help");
        assertThat(builds()).hasSize(1);
        write(home.resolve("engine/cli/src/main/A.java"), "changed");
        gde("help");
        assertThat(builds()).hasSize(2);
        Path leftover = write(home.resolve("engine/cli/target/classes/A.class"), "");
        backdate();
        Files.delete(home.resolve("engine/cli/src/main/A.java"));
        gde("help");
        assertThat(builds()).hasSize(3);
        assertThat(leftover).doesNotExist();
    }

    @Test
    void aFailedBuildIsShownAndTriedAgain() throws Exception {
        Path broken = write(home.resolve("engine/cli/src/main/Broken.java"), "");
        assertThat(gde("help"))
                .isEqualTo(
                        new Outcome(
                                2,
                                List.of(),
                                "gde: building the engine, which takes a minute or two the first time\nnoise\ngde: the build failed\n"));
        Files.delete(broken);
        assertThat(gde("help").status()).isZero();
    }

    @Test
    void theLockOfADeadBuildIsTakenOver() throws Exception {
        Files.createSymbolicLink(
                Files.createDirectories(home.resolve("target/gde")).resolve("lock"), Path.of("2147483647"));
        assertThat(gde("help").status()).isZero();
    }

    @Test
    void itSaysWhatIsMissing() throws Exception {
        assertThat(gde().err()).contains("needs a display");
        environment.put("RELEASE", "11");
        assertThat(gde("help").err()).contains("Java 17 or later");
        environment.put("JAVA_HOME", folder.resolve("none").toString());
        assertThat(gde("help").err()).contains("apt install default-jdk");
    }

    @Test
    void anInstallationThatCannotKeepItsClassArchiveUsesTheUsersCache() throws Exception {
        Path installed = home.resolve(LAUNCHER);
        Path jar = write(installed.resolve("lib/engine.jar"), "first");
        write(installed.resolve("lib/training/mp/training.mp"), "");
        // A file in the folder's place keeps even root from writing there.
        write(installed.resolve("cache"), "");
        Files.delete(folder.resolve("link"));
        Files.createSymbolicLink(folder.resolve("link"), installed.resolve("bin/gde"));
        assertThat(gde("help").out()).endsWith("help").noneMatch(word -> word.contains("SharedArchiveFile"));

        environment.put("HOME", folder.resolve("my home").toString());
        String first = archive();
        assertThat(Path.of(first))
                .hasParent(folder.resolve("my home/.cache/headwater"))
                .isNotEmptyFile();
        assertThat(archive()).isEqualTo(first);
        write(jar, "an upgrade");
        assertThat(Path.of(archive())).isNotEmptyFile();
        assertThat(Path.of(first)).doesNotExist();
        assertThat(gde().err()).contains("has no workbench");
    }

    private String archive() throws Exception {
        String option = "-XX:SharedArchiveFile=";
        return gde("help").out().stream()
                .filter(word -> word.startsWith(option))
                .findFirst()
                .orElseThrow()
                .substring(option.length());
    }

    private Outcome gde(String... arguments) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("./link"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        List<String> out = process.inputReader(StandardCharsets.UTF_8).lines().toList();
        return new Outcome(process.waitFor(), out, Files.readString(folder.resolve("err")));
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(home.resolve("builds"));
    }

    /** Makes the next change later than everything, however coarse the file system's clock. */
    private void backdate() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            }
        }
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.setPosixFilePermissions(
                Files.writeString(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
