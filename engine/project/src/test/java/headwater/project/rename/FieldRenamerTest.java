package headwater.project.rename;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.components.Library;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldRenamerTest {
    private static final String SALE =
            "record\r\n  string(\",\") name; // amt\r\n  decimal(\",\") amt;\r\n  decimal(\"\") twice() = amt * 2;\r\n  string(\"\\n\") note;\r\nend\r\n";
    private static final String COPY = "record decimal(\"\\n\") amt = 0; end";

    @TempDir
    Path root;

    private Sandbox sandbox;
    private Path sale;

    @BeforeEach
    void makeSandbox() throws IOException {
        sandbox = new Sandbox(root, Map.of());
        sandbox.create(Map.of());
        sale = Files.writeString(root.resolve("dml/sale.dml"), SALE);
    }

    @Test
    void keysExpressionsFormulasAndOtherGraphsFollow() throws Exception {
        Path sorting = save("a", chain(box("sort", "key", "{name; amt descending}"), null));
        Path filtering = save("b", chain(box("filter-by-expression", "select-expr", "amt > 1 and in.amt < 9"), null));

        Renaming renaming = rename("amount");

        assertThat(renaming.after().texts())
                .containsExactly(
                        Map.entry(sale, SALE.replace(") amt;", ") amount;").replace("amt * 2", "amount * 2")));
        assertThat(value(renaming, sorting, "key")).isEqualTo("{name; amount descending}");
        assertThat(value(renaming, filtering, "select-expr")).isEqualTo("amount > 1 and in.amount < 9");
        assertThat(renaming.cautions()).isEmpty();
        assertThat(sale).hasContent(SALE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.* :: in.*;", "out :: in;", "let v = [vector in]; out :: v[0];"})
    void aNamesakeThatTakesTheValueFollows(String rules) throws Exception {
        Path graph = save("a", chain(reformat(rules), COPY));

        assertThat(rename("amount")
                        .after()
                        .graphs()
                        .get(graph)
                        .component("Write")
                        .formats()
                        .get("write")
                        .text())
                .isEqualTo(COPY.replace("amt", "amount"));
    }

    @Test
    void aNamedRuleEndsTheTrailAndVariablesAreNoFields() throws Exception {
        Path graph = save("a", chain(reformat("let amt = in.amt; out.amt :: amt;"), COPY));

        Renaming renaming = rename("amount");

        assertThat(value(renaming, graph, "transform")).contains("let amt = in.amount; out.amt :: amt;");
        assertThat(renaming.cautions()).isEmpty();
    }

    @Test
    void bothEndsOfAFlowFollowButAnUnrelatedTwinDoesNot() throws Exception {
        Path graph = save(
                "a",
                chain(box("sort", "key", "{}"), SALE)
                        .add("Other", box("input-file", "url", "x").withFormat("read", Value.of(SALE))));

        Graph after = rename("amount").after().graphs().get(graph);

        assertThat(after.component("Write").formats().get("write").text()).contains("amount;");
        assertThat(after.component("Other").formats().get("read").text()).isEqualTo(SALE);
    }

    @Test
    void embeddedAndLinkedSubgraphsFollow() throws Exception {
        Graph inner = Graph.EMPTY
                .add("Middle", box("sort", "key", "{amt}"))
                .withPorts(Map.of("in", new Endpoint("Middle", "in"), "out", new Endpoint("Middle", "out")));
        Path linked = save("inner", inner);
        save("a", chain(GraphComponent.of(Subgraph.TYPE).withGraph(new Subgraph.Linked("mp/inner.mp")), null));
        Path embedding =
                save("b", chain(GraphComponent.of(Subgraph.TYPE).withGraph(new Subgraph.Embedded(inner)), null));

        Renaming renaming = rename("amount");

        assertThat(value(renaming, linked, "key")).isEqualTo("{amount}");
        assertThat(GraphFile.canonicalText(renaming.after().graphs().get(embedding)))
                .contains("{amount}");
    }

    @Test
    void aNameThatIsTakenIsRefused() throws IOException {
        save("a", chain(reformat("out.* :: in.*;"), "record decimal(\"\\n\") total = 0; end"));

        assertThatThrownBy(() -> rename("note")).isInstanceOf(Renaming.Refused.class);
        assertThatThrownBy(() -> rename("name")).isInstanceOf(Renaming.Refused.class);
        assertThatThrownBy(() -> rename("total"))
                .hasMessage("It would be taken for the total in mp/a.mp: Write, write.");
        assertThatThrownBy(() -> rename("end")).hasMessageContaining("reserved");
    }

    @Test
    void whatCannotBeFollowedIsSaid() throws Exception {
        save("a", chain(box("sort", "key", "{$KEY}"), null).declare("KEY", GraphParameter.of(Value.of("amt"), "")));
        save(
                "b",
                chain(reformat("out.(*, name == \"amt\") :: in.*;"), COPY)
                        .update(
                                "Write",
                                box -> new GraphComponent(
                                        "write-csv", box.parameters(), box.formats(), null, null, null)));

        assertThat(String.join("\n", rename("amount").cautions()))
                .contains(
                        "Afterwards, in mp/a.mp: Middle: key",
                        "mp/a.mp: Middle, key, line 1, gets the name from a parameter",
                        "mp/b.mp: Write may pair fields",
                        "mp/b.mp: Middle, transform, line 1, has \"amt\"");
    }

    private Renaming rename(String name) throws Exception {
        return new FieldRenamer(
                        Library.catalog(),
                        sandbox,
                        Contents.NONE,
                        new Mention(DmlText.ofFile(sale), SALE.indexOf("amt;") + 3),
                        SALE)
                .to(name);
    }

    private Path save(String name, Graph graph) throws IOException {
        return GraphFile.create(root.resolve("mp/" + name + ".mp"), graph).path();
    }

    private static String value(Renaming renaming, Path graph, String parameter) {
        return renaming.after()
                .graphs()
                .get(graph)
                .component("Middle")
                .parameters()
                .get(parameter)
                .text();
    }

    private static GraphComponent reformat(String rules) {
        return box("reformat", "transform", "out :: reformat(in) = begin " + rules + " end;");
    }

    private static GraphComponent box(String type, String parameter, String value) {
        return GraphComponent.of(type).withParameter(parameter, Value.of(value));
    }

    private static Graph chain(GraphComponent middle, String written) {
        return Graph.EMPTY
                .add("Read", box("input-file", "url", "in").withFormat("read", Value.file("$AI_DML/sale.dml")))
                .add("Middle", middle)
                .add(
                        "Write",
                        box("output-file", "url", "out")
                                .withFormat("write", written == null ? null : Value.of(written)))
                .connect(Flow.of("Read", "read", "Middle", "in"))
                .connect(Flow.of("Middle", "out", "Write", "write"));
    }
}
