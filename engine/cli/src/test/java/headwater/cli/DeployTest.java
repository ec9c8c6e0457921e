package headwater.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class DeployTest {
    private static final String MAIN = """
            {
              "format": 1,
              "parameters": {
                "MIN": {"description": "Smallest kept $(touch hacked) `touch hacked`", "type": "integer"},
                "KEY": {"secret": true, "default": "${VAULT}"}
              },
              "components": {
                "In": {"type": "input-file", "parameters": {"url": "$AI_SERIAL/in"}, "formats": {"read": {"file": "$AI_DML/n.dml"}}},
                "Keep": {"type": "subgraph", "graph": {"file": "$AI_MP/keep.mp"}},
                "Out": {"type": "output-file", "parameters": {"url": "$AI_SERIAL/out"}}
              },
              "flows": [{"from": "In.read", "to": "Keep.in"}, {"from": "Keep.out", "to": "Out.write"}]
            }""";
    private static final String KEEP = """
            {
              "format": 1,
              "ports": {"in": "Test.in", "out": "Test.out"},
              "components": {"Test": {"type": "filter-by-expression", "parameters": {"select-expr": "n >= $MIN"}}}
            }""";

    @TempDir
    Path folder;

    private Session session;

    @BeforeEach
    void makeSandbox() throws IOException {
        write("box/mp/night/main.mp", MAIN);
        write("box/mp/keep.mp", KEEP);
        write("box/dml/n.dml", "record decimal(\"\\n\") n; end");
        write("box/data/in", "-1\n1\n2\n");
        write("box/sandbox.local.json", "{\"format\": 1, \"parameters\": {\"VAULT\": \"hunter2\"}}");
        write("installed/bin/gde", "#!/bin/sh\nprintf '%s\\n' \"$0\" \"$@\"; exit 7\n");
        Files.setPosixFilePermissions(
                folder.resolve("installed/bin/gde"), PosixFilePermissions.fromString("rwxr-xr-x"));
        write("installed/lib/engine.jar", "");
        write("installed/window/javafx.jar", "");
        System.setProperty("headwater.engine", folder.resolve("installed").toString());
        session = new Session(folder);
    }

    @AfterEach
    void forgetEngine() {
        System.clearProperty("headwater.engine");
    }

    @Test
    void aScriptKeepsItsGraphsAndReadsTodaysFormats() throws IOException {
        session.run(0, "gde deploy box/mp/night/main.mp");
        write("box/mp/night/main.mp", "broken");
        write("box/mp/keep.mp", "broken");
        Files.move(folder.resolve("box"), folder.resolve("new place"));
        Files.createSymbolicLink(folder.resolve("link"), Path.of("new place/run/night/main.sh"));
        session.run(0, "gde deployed link -MIN 2 --cores 1");
        assertThat(folder.resolve("new place/data/out")).hasContent("2");
        assertThat(session.err.lines())
                .isNotEmpty()
                .allMatch(line -> line.matches("\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}Z .*"));
        session.run(0, "gde deployed 'new place/run/night/main.bat' -MIN -1");
        assertThat(folder.resolve("new place/data/out")).hasContent("-1\n1\n2");
        session.run(0, "gde history 'new place/mp/night/main.mp'");
        assertThat(session.out.lines().filter(line -> line.contains("night/main")))
                .hasSize(2);
        write("new place/dml/n.dml", "record decimal(\"\\n\") other; end");
        session.run(2, "gde deployed link -p MIN=1");
    }

    @Test
    void aScriptListsItsParametersAndRefusesWrongArguments() throws IOException {
        session.run(0, "gde deploy box/mp/night/main.mp");
        String script = "gde deployed box/run/night/main.sh ";
        session.run(0, script + "--help");
        assertThat(session.out)
                .contains("usage: main.sh", "-MIN VALUE", "Smallest kept", "(integer; required)", "--restart")
                .doesNotContain("VAULT");
        Map.of(
                        "",
                        "MIN needs a value",
                        "-MIN",
                        "-NAME VALUE",
                        "-MIN 1 hunter3",
                        "-NAME VALUE",
                        "-MIN 1 -MNI 2",
                        "MNI",
                        "--coers 1",
                        "--cores")
                .forEach((arguments, complaint) -> {
                    session.run(2, script + arguments);
                    assertThat(session.err).contains(complaint).doesNotContain("hunter3");
                });
        Files.copy(folder.resolve("box/run/night/main.sh"), folder.resolve("copy.sh"));
        session.run(2, "gde deployed copy.sh");
        assertThat(session.err).contains("must be in its sandbox's run/night folder");
    }

    @Test
    void theShellPassesEverythingOnAndReadsNoneOfTheGraph() throws Exception {
        session.run(0, "gde deploy box/mp/night/main.mp");
        String script = folder.resolve("box/run/night/main.sh").toString();
        ProcessBuilder builder = new ProcessBuilder(script, "-MIN", "a b", "*")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().put("PATH", folder.resolve("installed/bin").toString());
        List<String> passed =
                List.of(folder.resolve("installed/bin/gde").toString(), "deployed", script, "-MIN", "a b", "*");
        assertThat(output(builder, 7)).isEqualTo(passed);
        builder.environment().put("PATH", folder.toString());
        assertThat(output(builder, 2)).singleElement().asString().contains("set GDE_HOME");
        builder.environment().put("GDE_HOME", folder.resolve("installed").toString());
        assertThat(output(builder, 7)).isEqualTo(passed);
        assertThat(folder.resolve("hacked")).doesNotExist();
    }

    @Test
    void whatCouldNotRunIsNotDeployed() throws IOException {
        session.run(2, "gde deploy box/mp/keep.mp");
        assertThat(session.err).contains("only as a subgraph");
        write("box/mp/night/main.mp", MAIN.replace("keep.mp", "keep${MIN}.mp"));
        session.run(2, "gde deploy box/mp/night/main.mp");
        assertThat(session.err).contains("parameter MIN chooses this one");
        write("box/mp/night/main.mp", MAIN.replace("output-file", "output-fiel"));
        session.run(2, "gde deploy box/mp/night/main.mp");
        assertThat(session.err).contains("output-file");
        assertThat(folder.resolve("box/run")).doesNotExist();
    }

    @Test
    void aBundleHoldsDefinitionsAndTheEngineAndNothingElse() throws IOException {
        write("box/sandbox.json", "{\"format\": 1, \"include\": [\"../common\"]}");
        write("common/xfr/shared.xfr", "");
        write("common/data/private", "");
        write("box/db/sales.dbc", "dbms: postgresql\npassword: ${DB_PASSWORD}\n");
        write("box/db/sales.sqlite", "");
        session.run(0, "gde deploy box/mp/night/main.mp --bundle out/night.zip");
        try (ZipFile bundle = new ZipFile(folder.resolve("out/night.zip").toFile())) {
            assertThat(bundle.stream().map(ZipEntry::getName).map(name -> name.substring("night-main/".length())))
                    .containsExactlyInAnyOrder(
                            "box/mp/",
                            "box/run/night/main.sh",
                            "box/run/night/main.bat",
                            "box/sandbox.json",
                            "box/dml/n.dml",
                            "box/db/sales.dbc",
                            "box/engine/bin/gde",
                            "box/engine/lib/engine.jar",
                            "common/mp/",
                            "common/xfr/shared.xfr");
        }
    }

    @Test
    void anUnpackedBundleUsesItsOwnEngine() throws Exception {
        session.run(0, "gde deploy box/mp/night/main.mp --bundle night.tar.gz");
        ProcessBuilder builder = new ProcessBuilder(
                "sh", "-c", "tar xzf night.tar.gz && ln -s night-main/run/night/main.sh link && ./link");
        builder.environment().remove("GDE_HOME");
        String engine = output(builder.directory(folder.toFile()), 7).get(0);
        assertThat(folder.resolve(engine).normalize()).isEqualTo(folder.resolve("night-main/engine/bin/gde"));
    }

    @Test
    void aBundleIsRefusedWhileAPasswordIsSpelledOut() throws IOException {
        for (List<String> leak : List.of(
                List.of("box/sandbox.json", "{\"format\": 1, \"parameters\": {\"VAULT\": \"hunter2\"}}"),
                List.of("box/db/a.dbc", "password: hunter2"),
                List.of("box/db/a.dbc", "url: jdbc:postgresql://db/sales?user=me&password=hunter2"),
                List.of("box/db/a.dbc", "url: jdbc:mysql://me:hunter2@db/sales"),
                List.of("box/mp/night/main.mp", MAIN.replace("${VAULT}", "hunter2")))) {
            write(leak.get(0), leak.get(1));
            session.run(2, "gde deploy box/mp/night/main.mp --bundle night.zip");
            assertThat(session.err).contains("spells out").doesNotContain("hunter2");
            Files.delete(folder.resolve(leak.get(0)));
        }
        assertThat(folder.resolve("night.zip")).doesNotExist();
    }

    @Test
    void noScriptHoldsTheValueOfASecret() throws IOException {
        String declaring = KEEP.replace("\"ports\"", "\"parameters\": {\"PIN\": {\"secret\": true%s}}, \"ports\"");
        for (List<String> graphs : List.of(
                List.of(MAIN.replace("${VAULT}", "hunter2"), KEEP),
                List.of(MAIN, declaring.formatted(", \"default\": \"hunter2\"")),
                List.of(
                        MAIN.replace("\"subgraph\",", "\"subgraph\", \"parameters\": {\"PIN\": \"hunter2\"},"),
                        declaring.formatted("")))) {
            write("box/mp/night/main.mp", graphs.get(0));
            write("box/mp/keep.mp", graphs.get(1));
            session.run(2, "gde deploy box/mp/night/main.mp");
            assertThat(session.err).contains("spells out the secret").doesNotContain("hunter2");
        }
        assertThat(folder.resolve("box/run")).doesNotExist();
    }

    private static List<String> output(ProcessBuilder builder, int status) throws Exception {
        Process process = builder.start();
        List<String> lines = process.inputReader(UTF_8).lines().toList();
        assertThat(process.waitFor()).as("%s", lines).isEqualTo(status);
        return lines;
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
