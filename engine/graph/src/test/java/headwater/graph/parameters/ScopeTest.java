package headwater.graph.parameters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.text.Place;
import headwater.dml.text.Source;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest {
    @TempDir
    Path root;

    private final Map<String, GraphParameter> declared = new HashMap<>();
    private final Map<String, String> given = new HashMap<>();
    private final Map<String, String> environment = new HashMap<>();
    private Path parameterSet;

    @Test
    void namesAreLookedUpFromTheCommandLineOutwards() throws IOException {
        environment.put("X", "environment");
        assertThat(text("$X")).isEqualTo("environment");
        define("sandbox.json", "'X': 'sandbox'");
        assertThat(text("$X")).isEqualTo("sandbox");
        define("sandbox.local.json", "'X': 'local'");
        assertThat(text("$X")).isEqualTo("local");
        define("production.json", "'X': 'production'");
        environment.put("GDE_ENV", "production.json");
        assertThat(text("$X")).isEqualTo("production");
        declare("X", "graph");
        assertThat(text("$X")).isEqualTo("graph");
        parameterSet = define("set.json", "'X': 'set'");
        assertThat(text("$X")).isEqualTo("set");
        given.put("X", "$NOT_EXPANDED");
        assertThat(text("$X")).isEqualTo("$NOT_EXPANDED");
    }

    @Test
    void anIncludedSandboxMeansItsOwnFolders() throws IOException {
        define("common/sandbox.json", "'SHARED': '$AI_DML/$STAGE', 'STAGE': 'test'");
        write("sandbox.json", "{'format': 1, 'include': ['common'], 'parameters': {'STAGE': 'live'}}");
        assertThat(text("$SHARED $AI_DML")).isEqualTo(root + "/common/dml/live " + root + "/dml");
        write("common/sandbox.json", "{'format': 1, 'include': ['..']}");
        assertThat(scope().unreadableFile().orElseThrow()).hasMessageContaining("cycle");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $N + ${N}0                     | 7 + 70
            "$T" + '$T'                    | "a\\"\\'\\\\t" + 'a\\"\\'\\\\t'
            $"T"                           | "a\\"\\'\\\\t"
            string("$TAB") a = "$TAB"      | string("\\t") a = "\\\\t"
            date("$TAB")("$TAB")           | date("\\\\t")("\\t")
            (string(""))("$TAB")           | (string(""))("\\\\t")
            int[delimiter == $"TAB"]       | int[delimiter == "\\t"]
            1 /* $NONE " */ $N // $NONE    | 1 /* $NONE " */ 7 // $NONE
            "//$N"                         | "//7"
            "^[a-z]*$" + "$1" + "\\$N" + $ | "^[a-z]*$" + "$1" + "$N" + $
            "\\\\$N"                       | "\\\\7"
            """)
    void dmlIsExpandedSoThatTextStaysText(String written, String expanded) {
        given.putAll(Map.of("N", "7", "T", "a\"'\\t", "TAB", "\\t"));
        assertThat(dml(written)).isEqualTo(expanded);
    }

    @Property(tries = 200, seed = "3")
    void anyValueSurvivesALiteral(@ForAll("awkward") String value) {
        Scope scope = new Scope(new Sandbox(Path.of("none"), Map.of()), Map.of(), Arguments.of(Map.of("V", value)));
        for (String written : List.of("\"$V\"", "'${V}'", "$\"V\"")) {
            assertThat(scope.dml().evaluate(scope.source(Value.of(written))).text())
                    .isEqualTo(value);
        }
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.strings().withChars("\"'\\$\n\r\t\1/*[]{}nx0Vé ").ofMaxLength(8);
    }

    @Test
    void textFromOutsideCannotBecomeCode() {
        given.put("X", "1 or 1");
        declare("INDIRECT", "a > $X");
        for (String written : List.of("$X", "$INDIRECT", "$[X]", "$[\"$X\"]")) {
            assertThatThrownBy(() -> dml(written)).hasMessageContaining("the value of X");
        }
        declare("X", GraphParameter.Type.EXPRESSION, false);
        assertThat(dml("$INDIRECT")).isEqualTo("a > 1 or 1");
    }

    @ParameterizedTest
    @CsvSource({
        "12, true",
        "-1.5e3, true",
        ".5, true",
        "größe_2, true",
        "'', false",
        "-, false",
        "1e, false",
        "1., false",
        "a.b, false",
        "2x, false"
    })
    void onlyNumbersAndNamesMayStandBare(String value, boolean isPlain) {
        assertThat(Quoting.isNumberOrName(value)).isEqualTo(isPlain);
    }

    @Test
    void expressionsSeeParametersAndSharedDefinitions() {
        declare("NAME", "orders");
        declare("AB_DML_DEFS", "out :: twice(n) = begin out :: 2 * n; end;");
        declare("ON", GraphParameter.Type.BOOLEAN, false);
        given.put("ON", "TRUE");
        assertThat(text("$[string_upcase(NAME) + \"]\"]_$[twice([vector 1, $[1 + 1]][1]) + ON].dat"))
                .isEqualTo("ORDERS]_5.dat");
        assertThatThrownBy(() -> text("$[1 / 0]")).isInstanceOf(ParameterException.class);
        assertThatThrownBy(() -> text("$[1")).hasMessageContaining("]");
    }

    @Test
    void placesLandOnTheWrittenText() {
        declare("LONG", "one\ntwo\nthree");
        Source source = scope().source(Value.of("$LONG\n + here"));
        int at = source.text().indexOf("here");
        assertThat(source.place(at, at + 4)).isEqualTo(new Place(null, 2, 4, 9, 4));
        assertThat(source.place(4, 7).offset()).isZero();
    }

    @Test
    void faultsNameTheParameter() {
        declare("A", "$B");
        declare("B", "x$A");
        declare("REQUIRED", GraphParameter.Type.INTEGER, false);
        assertThatThrownBy(() -> text("$A")).hasMessageContaining("cycle: A -> B -> A");
        assertThatThrownBy(() -> text("$AI_SERAIL")).hasMessageContaining("did you mean 'AI_SERIAL'?");
        assertThatThrownBy(() -> text("$REQUIRED")).hasMessage("parameter REQUIRED needs a value");
        given.put("REQUIRED", "many");
        assertThatThrownBy(() -> text("$REQUIRED")).hasMessageContaining("expected a whole number");
    }

    @Test
    void endlessGrowthAndDepthAreRefused() {
        declare("P0", "x".repeat(1 << 20));
        for (int level = 1; level <= 500; level++) {
            declare("P" + level, ("$P" + (level - 1)).repeat(70));
        }
        assertThatThrownBy(() -> text("$P9")).hasMessageContaining("grows past");
        assertThatThrownBy(() -> text("$P500")).hasMessageContaining("nested too deeply");
    }

    @Test
    void aConstantIsNotExpandedAndAPathFollowsTheCurrentFolder() {
        declared.put(
                "C", new GraphParameter(Value.of("$HOME"), "", GraphParameter.Type.STRING, List.of(), true, false));
        declare("FILE", GraphParameter.Type.PATH, false);
        given.put("FILE", "in.dat");
        assertThat(text("$C $FILE")).isEqualTo("$HOME /current/in.dat");
    }

    @Test
    void secretsAndWhatIsMadeOfThemAreMasked() {
        declare("PASSWORD", GraphParameter.Type.STRING, true);
        environment.put("PASSWORD", "op\"en");
        Scope scope = scope();
        String shown = scope.source(Value.of("\"$PASSWORD\" \"$[string_upcase(PASSWORD)]\""))
                .text();
        assertThat(scope.masker().mask(shown + " op\"en")).isEqualTo("\"********\" \"********\" ********");
    }

    private Scope scope() {
        return new Scope(
                new Sandbox(root, environment), declared, new Arguments(given, parameterSet, Path.of("/current")));
    }

    private String text(String written) {
        return scope().text(Value.of(written));
    }

    private String dml(String written) {
        return scope().source(Value.of(written)).text();
    }

    private void declare(String name, String defaultValue) {
        declared.put(name, GraphParameter.of(Value.of(defaultValue), ""));
    }

    private void declare(String name, GraphParameter.Type type, boolean secret) {
        declared.put(name, new GraphParameter(null, "", type, List.of(), false, secret));
    }

    private Path define(String file, String members) throws IOException {
        return write(file, "{'format': 1, 'parameters': {" + members + "}}");
    }

    private Path write(String file, String json) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        return Files.writeString(root.resolve(file), json.replace('\'', '"'));
    }
}
