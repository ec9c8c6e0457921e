package headwater.app.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.app.document.TextDocument;
import headwater.components.Library;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InspectorModelTest extends ModelTest {
    private GraphDocument document;
    private InspectorModel inspector;

    private void inspect(Graph graph, String label) throws IOException {
        document = open(graph);
        inspector = new InspectorModel(document, workbench.tabs());
        document.selection().set(Selection.ofComponent(label));
    }

    @Test
    void everyComponentHasAForm() throws IOException {
        inspect(Graph.EMPTY, "none");
        for (Declaration declaration : Library.catalog().declarations()) {
            document.edit(
                    graph -> graph.add(declaration.title(), GraphComponent.of(declaration.type()), new Position(0, 0)));
            document.selection().set(Selection.ofComponent(declaration.title()));

            assertThat(names())
                    .containsAll(declaration.parameters().stream()
                            .filter(parameter -> parameter.condition() == null && !parameter.isNumbered())
                            .map(Parameter::name)
                            .toList());
        }
    }

    @Test
    void aChoiceRevealsTheParametersThatDependOnIt() throws IOException {
        inspect(Samples.chain(GraphComponent.of("join")), "Middle");
        assertThat(names()).doesNotContain("limit", "record-match-required0");

        inspector.pick(field("reject-threshold"), "use-limit-ramp");
        inspector.pick(field("join-type"), "explicit");
        inspector.type(field("count"), "3");

        assertThat(names()).contains("limit", "ramp", "record-match-required0", "record-match-required2");
        assertThat(document.graph().component("Middle").parameters()).containsEntry("count", Value.of(3));
    }

    @Test
    void pickingTheDefaultLeavesItOutOfTheFile() throws IOException {
        inspect(Samples.chain(GraphComponent.of("join")), "Middle");

        inspector.pick(field("sorted-input"), "false");
        assertThat(document.graph().component("Middle").parameters()).containsEntry("sorted-input", Value.of(false));
        inspector.pick(field("sorted-input"), "true");
        assertThat(document.graph().component("Middle").parameters()).isEmpty();
    }

    @Test
    void aParameterShowsWhatItResolvesTo() throws IOException {
        inspect(
                Samples.chain(GraphComponent.of("join")).declare("SORTED", GraphParameter.of(Value.of("false"), "")),
                "Middle");

        inspector.type(field("max-core"), "$MAX_CORE");
        inspector.type(field("sorted-input"), "$SORTED");

        assertThat(field("max-core").note()).isEqualTo("128 MB");
        assertThat(field("sorted-input").note()).isEqualTo("false");
        assertThat(ValueEditor.Style.of(field("sorted-input"))).isEqualTo(ValueEditor.Style.TEXT);
        assertThat(names()).contains("driving");
    }

    @Test
    void aValueLeftBehindByALowerCountCanBeRemoved() throws IOException {
        inspect(Samples.chain(GraphComponent.of("join").withParameter("dedup2", Value.of(true))), "Middle");
        assertThat(field("dedup2").findings()).isNotEmpty();

        inspector.reset(field("dedup2"));

        assertThat(names()).doesNotContain("dedup2");
    }

    @Test
    void theKeyPickerOffersThePropagatedFields() throws IOException {
        inspect(Samples.CHAIN, "Middle");
        assertThat(field("key").fieldNames()).containsExactly("name", "amount");
    }

    @Test
    void aPropagatedFormatSaysWhereItComesFrom() throws IOException {
        inspect(Samples.CHAIN, "Write");

        assertThat(field("write").note()).isEqualTo("propagated from Read.read");
        assertThat(field("write").fallback()).contains("decimal(\"\\n\") amount;");
    }

    @Test
    void embeddedTextMovesToAFileAndBack() throws IOException {
        inspect(Samples.CHAIN, "Read");

        dialogs.willAnswer("row");
        inspector.saveAsFile(field("read"));
        assertThat(root.resolve("dml/row.dml")).hasContent(Samples.FORMAT);
        assertThat(field("read").value()).isEqualTo(Value.file("$AI_DML/row.dml"));
        assertThat(document.problems().getValue()).isEmpty();

        inspector.embed(field("read"));
        assertThat(document.graph()).isEqualTo(Samples.CHAIN);
    }

    @Test
    void aTransformStartsFromItsSkeletonAndIsSavedInXfr() throws IOException {
        inspect(Samples.chain(GraphComponent.of("join")), "Middle");

        inspector.openEditor(field("transform"));
        assertThat(((TextDocument) workbench.tabs().active().get()).text().getValue())
                .startsWith("out :: join(in0, in1)");

        dialogs.willAnswer("combine");
        inspector.saveAsFile(field("transform"));
        assertThat(root.resolve("xfr/combine.xfr")).content().startsWith("out :: join(in0, in1)");
    }

    @Test
    void aGraphParameterWithoutADefaultIsRequired() throws IOException {
        inspect(Samples.CHAIN, "Read");
        GraphParametersModel parameters = new GraphParametersModel(document);

        dialogs.willAnswer("DAY");
        parameters.add();
        assertThat(document.findings().get().missingParameters()).containsExactly("DAY");

        parameters.typeDefault("DAY", "monday");
        assertThat(document.findings().get().missingParameters()).isEmpty();
    }

    private Stream<FormField> fields() {
        Form form = inspector.form().get();
        return form.fields();
    }

    private List<String> names() {
        return fields().map(field -> field.setting().name()).toList();
    }

    private FormField field(String name) {
        return fields().filter(field -> field.setting().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aHalfMadeGraphParameterOfAnyTypeCanBeSaved() throws Exception {
        inspect(Samples.CHAIN.declare("DAY", GraphParameter.of(Value.of("monday"), "")), "Read");
        for (GraphParameter.Type type : GraphParameter.Type.values()) {
            new GraphParametersModel(document).setType("DAY", type);

            assertThat(document.file().save(false)).isCompletedWithValue(true);
            assertThat(GraphFile.open(graphPath()).graph()).isEqualTo(document.graph());
        }
    }
}
