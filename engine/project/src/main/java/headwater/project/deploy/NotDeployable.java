package headwater.project.deploy;

import headwater.graph.check.Problem;
import java.util.List;

/** Why a graph cannot be deployed, or a script cannot be run, in words for the user. */
public final class NotDeployable extends Exception {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    NotDeployable(String reason) {
        this(reason, List.of());
    }

    NotDeployable(String reason, List<Problem> problems) {
        super(reason, null, false, false);
        this.problems = List.copyOf(problems);
    }

    /** What the checker found, if that is the reason. */
    public List<Problem> problems() {
        return problems;
    }
}
