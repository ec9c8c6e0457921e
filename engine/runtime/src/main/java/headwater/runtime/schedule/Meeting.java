package headwater.runtime.schedule;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the partitions of one component wait for each other, each bringing a number. */
public final class Meeting {
    private final long[] numbers;
    private final List<Pipeline> arrived = new ArrayList<>();

    public Meeting(int partitions) {
        numbers = new long[partitions];
    }

    /** All the numbers, once the step is over. */
    long[] numbers() {
        return numbers.clone();
    }

    /** A step of one turn, which ends when every partition has had its turn. */
    Step attend(Node node, long number) {
        return new Step() {
            private final Inlet nothing = new Inlet(List.of(), false);
            private boolean hasArrived;

            @Override
            public boolean runsAlone() {
                return true;
            }

            @Override
            public boolean isExhausted() {
                return arrived.size() == numbers.length;
            }

            @Override
            public @Nullable Inlet awaited() {
                return hasArrived ? nothing : null;
            }

            @Override
            public Turn claim() {
                hasArrived = true;
                numbers[node.partition] = number;
                arrived.add(node.pipeline());
                arrived.forEach(Pipeline::wake);
                return morsel -> {};
            }
        };
    }
}
