package headwater.graph.component;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that can be said of a kind of component without a graph. The organizer, the inspector, the checker and
 * the help are all derived from it.
 *
 * @param type its name in graph files, such as {@code filter-by-expression}
 * @param isSerial whether it has one partition, whatever its neighbours have
 * @param checkpointsOutput whether what it feeds waits for a checkpoint
 * @param summary one line
 * @param help a paragraph or two
 * @param mainParameter the one whose value is shown on the box; if it is numbered, the first
 */
public record Declaration(
        String type,
        String title,
        Category category,
        boolean isDataset,
        boolean isSerial,
        boolean checkpointsOutput,
        String summary,
        String help,
        List<Port> ports,
        List<Parameter> parameters,
        @Nullable String mainParameter,
        @Nullable Reporting reporting) {

    /** The parameter that says how many there are of each numbered port and parameter. */
    public static final String COUNT = "count";

    /** The parameter that names a dataset's files, and so gives it its layout. */
    public static final String URL = "url";

    /** The parameter in which the user says by what key a dataset is partitioned. */
    public static final String PARTITIONED_BY = "partitioned-by";

    /** Whether it is a dataset with a {@link #URL}. */
    public boolean hasUrl() {
        for (Parameter parameter : parameters) {
            if (isDataset && parameter.name().equals(URL)) {
                return true;
            }
        }
        return false;
    }

    /** Whether each partition of each flow from this port is an output of its own. Rejects and logs are not shared out. */
    public boolean partitionsOn(Port port) {
        return category == Category.PARTITION && !port.isInput() && !port.isOptional();
    }

    /** Whether every partition needs all of this port's records, as it does the splitters that say how to share. */
    public boolean needsAllOn(Port port) {
        return category == Category.PARTITION && port.isInput() && port.isOptional();
    }

    public static Builder program(String type, String title, Category category) {
        return new Builder(type, title, category, false);
    }

    public static Builder dataset(String type, String title) {
        return new Builder(type, title, Category.DATASETS, true);
    }

    /** Ports and parameters that several components share. */
    public record Part(
            List<Port> ports,
            List<Parameter> parameters,
            @Nullable Reporting reporting) {
        public Part(List<Port> ports, List<Parameter> parameters) {
            this(ports, parameters, null);
        }
    }

    /** Collects a declaration. Ports and parameters are shown in the order of adding. */
    public static final class Builder {
        private final String type;
        private final String title;
        private final Category category;
        private final boolean isDataset;
        private final List<Port> ports = new ArrayList<>();
        private final List<Parameter> parameters = new ArrayList<>();

        private boolean isSerial;
        private boolean checkpointsOutput;
        private String summary = "";
        private String help = "";
        private @Nullable String mainParameter;
        private @Nullable Reporting reporting;

        private Builder(String type, String title, Category category, boolean isDataset) {
            this.type = type;
            this.title = title;
            this.category = category;
            this.isDataset = isDataset;
        }

        public Builder summary(String line) {
            summary = line;
            return this;
        }

        public Builder help(String text) {
            help = text.strip();
            return this;
        }

        public Builder ports(Port... more) {
            ports.addAll(List.of(more));
            return this;
        }

        public Builder parameters(Parameter... more) {
            parameters.addAll(List.of(more));
            return this;
        }

        public Builder with(Part part) {
            ports.addAll(part.ports());
            parameters.addAll(part.parameters());

            reporting = part.reporting() == null ? reporting : part.reporting();
            return this;
        }

        /** It must see all of its input, so it never runs in parallel. */
        public Builder serial() {
            isSerial = true;
            return this;
        }

        /** Whatever it feeds runs in a later part of its phase, with a checkpoint between. */
        public Builder checkpointsOutput() {
            checkpointsOutput = true;
            return this;
        }

        public Builder showing(Parameter main) {
            mainParameter = main.name();
            return this;
        }

        public Declaration build() {
            return new Declaration(
                    type,
                    title,
                    category,
                    isDataset,
                    isSerial,
                    checkpointsOutput,
                    summary,
                    help,
                    List.copyOf(ports),
                    List.copyOf(parameters),
                    mainParameter,
                    reporting);
        }
    }
}
