package headwater.components.manyfiles;

import headwater.graph.component.CheckContext;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What can be wrong with a file that is to be read. A parameter of the same name says what to do about each. */
public enum Trouble {
    FILE_EMPTY("file-empty", "ignore", "a file that has no records"),
    FILE_MISSING("file-missing", "fail", "a file that does not exist"),
    FILE_UNAVAILABLE("file-unavailable", "fail", "a file that cannot be opened"),
    FILENAME_ERROR("filename-error", "fail", "a record for which get_filename fails"),
    INPUT_ERROR("input-error", "fail", "a malformed record, at which the reading of its file ends");

    private final String name;
    private final String usual;
    private final String subject;

    /** What to do. */
    public enum Policy {
        FAIL,
        NOTIFY,
        IGNORE
    }

    Trouble(String name, String usual, String subject) {
        this.name = name;
        this.usual = usual;
        this.subject = subject;
    }

    public static Declaration.Part part() {
        List<Parameter> parameters = new ArrayList<>();
        for (Trouble trouble : values()) {
            parameters.add(trouble.parameter());
        }
        List<Port> ports = List.of(
                Port.output("filereject", "The input records whose files were reported.")
                        .formatOf("in")
                        .optional(),
                Port.output("fileerror", "A line for each of those, saying why.")
                        .format(Port.LINE_FORMAT)
                        .optional());
        return new Declaration.Part(ports, parameters);
    }

    public static Map<Trouble, Policy> policies(CheckContext context) {
        Map<Trouble, Policy> policies = new HashMap<>();
        for (Trouble trouble : values()) {
            policies.put(trouble, context.get(trouble.parameter()).choice(Policy.class));
        }
        return Map.copyOf(policies);
    }

    private Parameter parameter() {
        return Parameter.choice(
                        name,
                        "What to do about " + subject + ".",
                        Parameter.option("fail", "Fail the job"),
                        Parameter.option("notify", "Report on filereject and fileerror"),
                        Parameter.option("ignore", "Go on"))
                .byDefault(usual);
    }
}
