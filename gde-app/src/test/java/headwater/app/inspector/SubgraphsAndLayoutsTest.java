package headwater.app.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.canvas.CanvasModel;
import headwater.app.check.Finding;
import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.diagram.Face;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.components.Library;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubgraphsAndLayoutsTest extends ModelTest {
    private static final Graph INNER = Graph.EMPTY
            .declare("BY", GraphParameter.of(Value.of("name"), "The field to sort by"))
            .add("Order", GraphComponent.of("sort").withParameter("key", Value.of("{$BY}")), new Position(0, 0))
            .withPorts(Map.of("in", new Endpoint("Order", "in"), "out", new Endpoint("Order", "out")));
    private static final Graph OUTER =
            Samples.chain(GraphComponent.of("subgraph").withGraph(new Subgraph.Embedded(INNER)));

    private GraphDocument document;
    private InspectorModel inspector;

    @Test
    void aSubgraphsBoxHasItsPortsParametersAndProblems() throws IOException {
        inspect(OUTER);
        assertThat(face().pins()).map(pin -> pin.endpoint().port()).containsExactly("in", "out");
        assertThat(fields())
                .map(field -> field.setting().name())
                .containsExactly("graph", "BY", "in", "out", "layout", "phase", "condition");
        inspector.type(field("BY"), "nmae");
        assertThat(face().findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .startsWith("Order: key 1:2: there is no field");
        document.selection().set(Selection.NONE);
        document.reveal(Spot.of("Middle/Order"));
        assertThat(document.selection().get().onlyComponent()).contains("Middle");
    }

    @Test
    void aSubgraphMovesToAFileAndBack() throws Exception {
        inspect(OUTER);
        dialogs.willAnswer("order");
        inspector.saveGraphAsFile(field("graph"));
        assertThat(GraphFile.open(root.resolve("mp/order.mp")).graph()).isEqualTo(INNER);
        assertThat(middle().graph()).isEqualTo(new Subgraph.Linked("$AI_MP/order.mp"));
        assertThat(document.problems().getValue()).isEmpty();
        inspector.embedGraph(field("graph"));
        assertThat(document.graph()).isEqualTo(OUTER);
    }

    @Test
    void aGraphIsGivenPorts() throws IOException {
        document = open(INNER.withPorts(Map.of()));
        document.selection().set(Selection.ofComponent("Order"));
        dialogs.willAnswer("in", " out");
        new CanvasModel(document).namePorts();
        assertThat(document.graph()).isEqualTo(INNER);
        assertThat(document.problems().getValue()).isEmpty();
    }

    @Test
    void layoutPhaseAndConditionAreEditedLikeParameters() throws Exception {
        inspect(Samples.CHAIN);
        assertThat(field("layout").fallback()).isEqualTo("serial");
        inspector.type(field("layout"), "4");
        inspector.type(field("phase"), "2");
        assertThat(middle().layout()).isEqualTo(Value.of(4));
        assertThat(face().placing(false)).isEqualTo("4-way · phase 2");
        inspector.type(field("layout"), "a\nb");
        inspector.type(field("layout"), "a");
        assertThat(middle().layout()).isEqualTo(new Value.Paths(List.of("a")));
        inspector.type(field("condition"), "1 > 2");
        assertThat(face().isLeftOut()).isTrue();
        assertThat(field("condition-interpretation").fallback()).isEqualTo("replace-with-flow");
        new JobModel(document).setCheckpoint(0, true);
        new JobModel(document).typeScript(false, "echo $GDE_STATUS");
        assertThat(document.graph().job()).isEqualTo(new JobSettings(List.of(0), null, Value.of("echo $GDE_STATUS")));
        assertThat(document.file().save(false)).isCompletedWithValue(true);
        assertThat(GraphFile.open(graphPath()).graph()).isEqualTo(document.graph());
    }

    @Test
    void anErrorPortShowsItsDefaultFormat() throws IOException {
        inspect(Samples.chain(GraphComponent.of("filter-by-expression")));
        assertThat(field("error").fallback()).contains("string(\"\\n\")").doesNotContain("name");
    }

    @Test
    void everySkeletonIsSoundDmlWithTheFunctionsThatItsComponentCalls() throws IOException {
        inspect(Samples.CHAIN);
        List<String> complaints = new ArrayList<>();
        for (Declaration declaration : Library.catalog().declarations()) {
            Shape shape = Shape.of(declaration, GraphComponent.of(declaration.type()));
            for (Shape.Slot<Parameter> slot : shape.parameters().values()) {
                if (slot.declared().kind() instanceof Kind.Transform transform) {
                    GraphComponent box = started(shape)
                            .withParameter(
                                    slot.name(), Value.of(transform.skeleton().text(shape.count())));
                    document.edit(graph -> Graph.EMPTY.add("Middle", box, new Position(0, 0)));
                    document.findings().get().of(Setting.parameter("Middle", slot.name())).stream()
                            .filter(Finding::preventsRunning)
                            .forEach(finding ->
                                    complaints.add(declaration.type() + ": " + finding.describeInComponent()));
                }
            }
        }
        assertThat(complaints).isEmpty();
    }

    @Test
    void jarsAreLoadedOnlyOnceTheUserAgrees() throws IOException {
        try (JarOutputStream jar = new JarOutputStream(
                Files.newOutputStream(Files.createDirectory(root.resolve("lib")).resolve("mine.jar")))) {
            jar.putNextEntry(new JarEntry("META-INF/services/" + Component.class.getName()));
            jar.write(Mine.class.getName().getBytes(StandardCharsets.UTF_8));
        }
        Graph graph = Samples.chain(GraphComponent.of("mine"));
        dialogs.willAnswer("Not Now");
        inspect(graph);
        assertThat(face().findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("Load Custom Components");
        assertThat(document.offered())
                .map(Declaration::type)
                .contains("subgraph")
                .doesNotContain("mine");

        workbench = newWorkbench();
        dialogs.willAnswer("Load");
        inspect(graph);
        assertThat(document.problems().getValue()).isEmpty();
        assertThat(document.offered()).map(Declaration::type).contains("mine");
    }

    public static final class Mine implements Component<Integer> {
        @Override
        public Declaration declaration() {
            return Declaration.program("mine", "Mine", Category.TRANSFORM)
                    .ports(Port.input("in", ""), Port.output("out", "").formatOf("in"))
                    .build();
        }

        @Override
        public Integer check(CheckContext context) {
            return 0;
        }
    }

    /** A box with a format on every port that takes one, and a key if it needs one. */
    private static GraphComponent started(Shape shape) {
        GraphComponent box = GraphComponent.of(shape.declaration().type());
        for (Shape.Slot<Port> port : shape.ports().values()) {
            box = port.declared().fixedFormat() == null ? box.withFormat(port.name(), Value.of(Samples.FORMAT)) : box;
        }
        return shape.parameter("key").isPresent() ? box.withParameter("key", Value.of("{name}")) : box;
    }

    private void inspect(Graph graph) throws IOException {
        document = open(graph);
        inspector = new InspectorModel(document, workbench.tabs());
        document.selection().set(Selection.ofComponent("Middle"));
    }

    private GraphComponent middle() {
        return document.graph().component("Middle");
    }

    private Face face() {
        return document.diagram().get().boxes().get("Middle").face();
    }

    private Stream<FormField> fields() {
        Form form = inspector.form().get();
        return form.fields();
    }

    private FormField field(String name) {
        return fields().filter(field -> field.setting().name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
