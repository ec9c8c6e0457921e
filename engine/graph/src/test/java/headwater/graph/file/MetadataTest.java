package headwater.graph.file;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Metadata;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MetadataTest {
    private static final Metadata SAID = new Metadata("Two\nlines", "finance", List.of("daily", "pii"));
    private static final Graph GRAPH =
            Graph.EMPTY.withMetadata(SAID).add("Bin", GraphComponent.of("trash").withMetadata(SAID));

    @Test
    void itIsSavedAndRead() throws Exception {
        assertThat(GraphFile.parse(Path.of("a.mp"), GraphFile.canonicalText(GRAPH))
                        .graph())
                .isEqualTo(GRAPH);
    }

    @Test
    void itOutlastsEveryOtherEdit() {
        Graph edited = GRAPH.add("Other", GraphComponent.of("sort"), new Position(1, 2))
                .connect(Flow.of("Other", "out", "Bin", "in"))
                .declare("A", GraphParameter.of(null, ""))
                .addNote(new Note("", new Position(0, 0), 1, 1))
                .withJob(JobSettings.NONE)
                .update(
                        "Bin",
                        box -> box.withParameter("a", null)
                                .withFormat("in", null)
                                .withLayout(null)
                                .withPhase(null)
                                .withGraph(null))
                .rename("Bin", "Can")
                .remove("Other");
        assertThat(List.of(edited.metadata(), edited.component("Can").metadata()))
                .containsOnly(SAID);
    }
}
