package headwater.runtime.schedule;

import headwater.runtime.batch.Batch;
import java.util.List;
import java.util.Set;

/** The flows that a step reads as one input. It numbers their records. Guarded by the scheduler's lock. */
final class Inlet {
    private final List<Link> links;
    private final Set<Link> members;
    private final boolean inTurn;
    private int nextLink;
    private long taken;

    /** A parcel, and how many records came before it. */
    record Arrival(String port, Parcel parcel, long preceding) {
        Batch open(Morsel morsel) {
            return morsel.received(port, parcel.open(morsel.pool()).after(preceding));
        }
    }

    /** @param inTurn whether each flow is read to its end before the next */
    Inlet(List<Link> links, boolean inTurn) {
        this.inTurn = inTurn;
        this.links = links;
        members = Set.copyOf(links);
    }

    boolean reads(Link link) {
        return members.contains(link) && (!inTurn || link == current());
    }

    boolean hasParcel() {
        if (inTurn) {
            return !links.isEmpty() && current().queue().hasParcel();
        }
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

    Arrival take() {
        FlowQueue queue = inTurn ? current().queue() : nextWithParcel();
        Arrival arrival = new Arrival(queue.link().toPort, queue.take(), taken);
        taken += arrival.parcel().count();
        return arrival;
    }

    /** The flows alternate, so that none is held up by a busier one. */
    private FlowQueue nextWithParcel() {
        FlowQueue queue;
        do {
            queue = links.get(nextLink).queue();
            nextLink = (nextLink + 1) % links.size();
        } while (!queue.hasParcel());
        return queue;
    }

    /** The first flow that has not ended, or else the last. */
    private Link current() {
        while (nextLink < links.size() - 1 && links.get(nextLink).queue().hasEnded()) {
            nextLink++;
        }
        return links.get(nextLink);
    }
}
