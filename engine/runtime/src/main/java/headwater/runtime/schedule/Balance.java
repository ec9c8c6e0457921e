package headwater.runtime.schedule;

import java.util.List;

/** Links of which any one may take a batch. Guarded by the scheduler's lock. */
final class Balance {
    private final List<Link> links;
    private int latest = -1;

    Balance(List<Link> links) {
        this.links = links;
    }

    boolean hasRoom() {
        for (Link link : links) {
            if (link.queue().hasRoom()) {
                return true;
            }
        }
        return false;
    }

    /** The next in turn that has room, or else simply the next. */
    Link choose() {
        boolean anyHasRoom = hasRoom();
        do {
            latest = (latest + 1) % links.size();
        } while (anyHasRoom && !links.get(latest).queue().hasRoom());
        return links.get(latest);
    }
}
