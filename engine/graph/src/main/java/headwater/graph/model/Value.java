package headwater.graph.model;

import java.util.List;

/** A parameter's value or a port's format as the user wrote it, before parameters are replaced. */
public sealed interface Value {

    /** The value as text. For a {@link File} that is its path, not its contents. */
    String text();

    /** Text, kept as lines if it has several, so that editing one changes one line of the graph file. */
    static Value of(String text) {
        return text.indexOf('\n') < 0 ? new Text(text) : new Lines(List.of(text.split("\n", -1)));
    }

    static Value of(long number) {
        return new Numeral(Long.toString(number));
    }

    static Value of(boolean flag) {
        return new Flag(flag);
    }

    static Value file(String path) {
        return new File(path);
    }

    record Text(String text) implements Value {}

    /** A JSON number, exactly as written. */
    record Numeral(String text) implements Value {}

    record Flag(boolean value) implements Value {
        @Override
        public String text() {
            return Boolean.toString(value);
        }
    }

    record Lines(List<String> lines) implements Value {
        public Lines {
            lines = List.copyOf(lines);
        }

        @Override
        public String text() {
            return String.join("\n", lines);
        }
    }

    /** The contents of a file. Its path may use parameters, and resolves against the sandbox. */
    record File(String path) implements Value {
        @Override
        public String text() {
            return path;
        }
    }

    /** One path for each partition: the folders of a layout, or the files of a dataset. */
    record Paths(List<String> paths) implements Value {
        public Paths {
            paths = List.copyOf(paths);
        }

        @Override
        public String text() {
            return String.join("\n", paths);
        }
    }
}
