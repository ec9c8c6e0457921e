package headwater.project.testing;

import headwater.graph.json.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a test file says. Records are JSON, as Write JSON would give them.
 *
 * @param graph a path from the sandbox, as is the parameter set
 * @param parameters given as with {@code -p}
 * @param inputs by component, or by its port: the records of each partition, or one list for all of them
 * @param files the lines of text files, by a path that may use parameters
 * @param expected by component, port or flow
 */
record GraphTest(
        String description,
        String graph,
        @Nullable String parameterSet,
        Map<String, String> parameters,
        Map<String, List<List<Json>>> inputs,
        Map<String, List<String>> files,
        Map<String, Expectation> expected,
        Map<String, List<String>> expectedFiles,
        @Nullable ExpectedFailure failure) {

    /** With {@code only} empty, every field that is not ignored is compared. */
    record Expectation(List<Json> records, boolean isOrdered, List<String> ignored, List<String> only) {}

    /** The job must fail, with a message that holds the text; in that component, unless it is empty. */
    record ExpectedFailure(String component, String says) {}

    GraphTest expecting(Map<String, Expectation> records, @Nullable ExpectedFailure newFailure) {
        return new GraphTest(
                description, graph, parameterSet, parameters, inputs, files, records, expectedFiles, newFailure);
    }
}
