package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Library;
import headwater.graph.component.Catalog;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds and runs the manual's example. */
class CustomComponentTest {
    private static final Path MANUAL = Path.of("../../docs/custom-components.md");
    private static final String LOADED = "headwater.test.jar-was-loaded";

    @TempDir
    Path folder;

    private Session session;

    @BeforeEach
    void writeGraph() throws IOException {
        session = new Session(folder);
        Files.writeString(folder.resolve("in.dat"), "1\n2\n3\n4\n5\n6\n7\n");
        Files.writeString(
                Files.createDirectory(folder.resolve("mp")).resolve("main.mp"), """
                {"format": 1,
                 "components": {
                   "In": {"type": "input-file", "parameters": {"url": "in.dat"}, "formats": {"read": "string(\\"\\\\n\\")"}},
                   "Some": EXAMPLE,
                   "Out": {"type": "output-file", "parameters": {"url": "out.dat"}}},
                 "flows": [{"from": "In.read", "to": "Some.in"}, {"from": "Some.out", "to": "Out.write"}]}
                """.replace("EXAMPLE", block("json")));
    }

    @Test
    void theExampleRunsAndIsLoadedForNothingElseUnasked() throws IOException {
        makeJar(block("java")
                .replace(
                        "    @Override\n    public Declaration",
                        "static { System.setProperty(\"" + LOADED + "\", \"\"); }\n public Declaration"));
        System.clearProperty(LOADED);
        session.run(2, "gde check .");
        assertThat(session.err).contains("every-nth", "--load-jars");
        assertThat(System.getProperty(LOADED)).isNull();
        session.run(0, "gde check . --load-jars");
        assertThat(System.clearProperty(LOADED)).isNotNull();
        session.run(0, "gde run mp/main.mp");
        assertThat(folder.resolve("out.dat")).hasContent("3\n6\n");
        session.run(2, "gde test mp/main.mp --save custom");
        assertThat(session.err).contains("Some is a custom component");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .showing(STEP)              | .showing(null)      | example.EveryNth cannot be loaded
            "every-nth", "Every Nth"    | "sort", "Every Nth" | another component has the type sort
            context.get(STEP).integer() | Long.valueOf("x")   | Some: the check of example.EveryNth failed
            """)
    void aFaultInItIsRefusedWithItsCause(String sound, String faulty, String message) throws IOException {
        makeJar(block("java").replace(sound, faulty));
        session.run(2, "gde run mp/main.mp");
        assertThat(session.err).contains(message);
    }

    @Test
    void everyBuiltInClassIsNamedForItsTypeSoThatARunMakesNoOther() {
        Catalog catalog = Library.catalog();
        for (String type : catalog.types()) {
            assertThat(catalog.find(type).orElseThrow().getClass().getSimpleName())
                    .isEqualToIgnoringCase(type.replace("-", ""));
        }
        List<String> loaded = new ArrayList<>();
        ClassLoader watching = new ClassLoader(Library.class.getClassLoader()) {
            @Override
            public Class<?> loadClass(String name) throws ClassNotFoundException {
                loaded.add(name);
                return super.loadClass(name);
            }
        };
        assertThat(Catalog.providedBy(watching).find("sort")).isPresent();
        assertThat(loaded).containsExactly("headwater.components.sort.Sort");
    }

    private void makeJar(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("EveryNth.java"), source);
        session.run(0, "gde classpath");
        String[] arguments = {"-proc:none", "-cp", session.out.strip(), "-d", folder.toString(), file.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        Path jar = Files.createDirectory(folder.resolve("lib")).resolve("every-nth.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("example/EveryNth.class"));
            Files.copy(folder.resolve("example/EveryNth.class"), out);
            out.putNextEntry(new JarEntry(found("> classes/(\\S+)")));
            out.write(found("echo (\\S+)").getBytes(StandardCharsets.UTF_8));
        }
    }

    private static String block(String language) throws IOException {
        return found("(?s)```" + language + "\n(.*?)```");
    }

    private static String found(String pattern) throws IOException {
        Matcher matcher = Pattern.compile(pattern).matcher(Files.readString(MANUAL));
        assertThat(matcher.find()).as(pattern).isTrue();
        return matcher.group(1);
    }
}
