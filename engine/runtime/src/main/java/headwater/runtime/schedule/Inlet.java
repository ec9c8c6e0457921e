package headwater.runtime.schedule;

import headwater.runtime.batch.Batch;
import java.util.List;
import java.util.Set;

/** The flows that a step reads as one input. It numbers their records. Guarded by the scheduler's lock. */
final class Inlet {
    private final List<Link> links;
    private final Set<Link> members;
    private int nextLink;
    private long taken;

    /** A parcel, and how many records came before it. */
    record Arrival(String port, Parcel parcel, long preceding) {
        Batch open(Morsel morsel) {
            return morsel.received(port, parcel.open(morsel.pool()).after(preceding));
        }
    }

    Inlet(List<Link> links) {
        this.links = links;
        members = Set.copyOf(links);
    }

    boolean reads(Link link) {
        return members.contains(link);
    }

    boolean hasParcel() {
        for (Link link : links) {
            if (link.queue().hasParcel()) {
                return true;
            }
        }
        return false;
    }

    boolean hasEnded() {
        for (Link link : links) {
            if (!link.queue().hasEnded()) {
                return false;
            }
        }
        return true;
    }

    /** The flows take turns, so that none is held up by a busier one. */
    Arrival take() {
        FlowQueue queue;
        do {
            queue = links.get(nextLink).queue();
            nextLink = (nextLink + 1) % links.size();
        } while (!queue.hasParcel());
        Arrival arrival = new Arrival(queue.link().toPort, queue.take(), taken);
        taken += arrival.parcel().count();
        return arrival;
    }
}
