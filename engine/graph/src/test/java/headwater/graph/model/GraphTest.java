package headwater.graph.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class GraphTest {
    private static final Graph CHAIN = Graph.EMPTY
            .add("A", GraphComponent.of("input-file"), new Position(0, 0))
            .add("B", GraphComponent.of("sort"), new Position(224, 0))
            .add("C", GraphComponent.of("trash"))
            .connect(Flow.of("A", "read", "B", "in"))
            .connect(Flow.of("B", "out", "C", "in"));

    @Test
    void removingAComponentTakesItsFlowsAndPlace() {
        Graph graph = CHAIN.remove("B");
        assertThat(graph.components()).containsOnlyKeys("A", "C");
        assertThat(graph.flows()).isEmpty();
        assertThat(graph.canvas()).containsOnlyKeys("A");
    }

    @Test
    void flowsAndPlaceFollowARename() {
        Graph graph = CHAIN.rename("B", "By v1.2");
        assertThat(graph.flows())
                .containsExactly(Flow.of("A", "read", "By v1.2", "in"), Flow.of("By v1.2", "out", "C", "in"));
        assertThat(graph.canvas())
                .containsEntry("By v1.2", new Position(224, 0))
                .doesNotContainKey("B");
        assertThat(graph.rename("By v1.2", "B")).isEqualTo(CHAIN);
    }

    @Test
    void aLabelCannotBeTakenTwice() {
        assertThatThrownBy(() -> CHAIN.rename("B", "A")).hasMessageContaining("already");
        assertThat(CHAIN.freeLabel("D")).isEqualTo("D");
        assertThat(CHAIN.add("B 2", GraphComponent.of("sort")).freeLabel("B")).isEqualTo("B 3");
    }

    @Test
    void aReconnectedFlowKeepsItsRank() {
        Flow moved = Flow.of("A", "read", "C", "in");
        assertThat(CHAIN.reconnect(CHAIN.flows().get(0), moved).flows())
                .containsExactly(moved, CHAIN.flows().get(1));
    }

    @Test
    void clearingAParameterGivesTheGraphBack() {
        Graph edited = CHAIN.setParameter("B", "key", Value.of("{k}"));
        assertThat(edited).isNotEqualTo(CHAIN);
        assertThat(edited.setParameter("B", "key", null)).isEqualTo(CHAIN);
    }

    @Test
    void anEndpointSplitsAtItsLastDot() {
        assertThat(Endpoint.parse("orders.dat.read")).contains(new Endpoint("orders.dat", "read"));
        assertThat(Endpoint.parse("orders")).isEmpty();
    }
}
