package headwater.graph.layout;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How many copies of a component run, or how many parts a dataset has, and where.
 *
 * @param folders one for each partition, where its spill files go; none if the layout names no folders
 */
public record Layout(int partitions, List<Path> folders) {
    public static final int MAXIMUM_PARTITIONS = 256;
    public static final Layout SERIAL = of(1);

    public Layout {
        folders = List.copyOf(folders);
        if (partitions < 1 || (!folders.isEmpty() && folders.size() != partitions)) {
            throw new IllegalArgumentException(partitions + " partitions in " + folders.size() + " folders");
        }
    }

    public static Layout of(int partitions) {
        return new Layout(partitions, List.of());
    }

    public static Layout in(List<Path> folders) {
        return new Layout(folders.size(), folders);
    }

    /** What is wrong with a number of partitions, if anything. */
    public static @Nullable String objection(long partitions) {
        return partitions >= 1 && partitions <= MAXIMUM_PARTITIONS
                ? null
                : "there must be from 1 to " + MAXIMUM_PARTITIONS + " partitions, not " + partitions;
    }

    public boolean isSerial() {
        return partitions == 1;
    }

    // Written out because the generated methods are slow to link, and every run uses these.
    @Override
    public boolean equals(Object other) {
        return other instanceof Layout that && partitions == that.partitions && folders.equals(that.folders);
    }

    @Override
    public int hashCode() {
        return 31 * partitions + folders.hashCode();
    }

    /** As messages say it: {@code serial} or {@code 4-way}. */
    @Override
    public String toString() {
        return isSerial() ? "serial" : partitions + "-way";
    }
}
