package headwater.runtime.schedule;

import java.util.List;

/**
 * Frees a job in which no pipeline can move. Flows have no cycles, so pipelines can only wait for each other in a ring
 * if one of them has a full flow while another of its flows is awaited. Letting that full flow overflow breaks the ring.
 */
final class Stalls {
    private Stalls() {}

    /** Returns whether anything can move again. Records held back to fill a batch are sent before the disk is used. */
    static boolean release(List<Pipeline> pipelines) {
        boolean released = false;
        for (Pipeline pipeline : pipelines) {
            for (FlowQueue exit : pipeline.exits) {
                released |= exit.isAwaited() && exit.hurry();
            }
        }
        return released || letOverflow(pipelines);
    }

    private static boolean letOverflow(List<Pipeline> pipelines) {
        // A flow that is full only because a pipe or device is slow should hold its producer back, not fill the disk.
        boolean released = false;
        for (Pipeline pipeline : pipelines) {
            if (isAwaited(pipeline)) {
                for (FlowQueue exit : pipeline.exits) {
                    if (exit.isFull() && !isHeldFromOutside(exit.consumer)) {
                        exit.overflow();
                        released = true;
                    }
                }
            }
        }
        return released;
    }

    private static boolean isAwaited(Pipeline pipeline) {
        for (FlowQueue exit : pipeline.exits) {
            if (exit.isAwaited()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isHeldFromOutside(Pipeline pipeline) {
        if (pipeline.head.outsideWait != null) {
            return true;
        }
        FlowQueue full = pipeline.fullExit();
        return full != null && isHeldFromOutside(full.consumer);
    }
}
