package headwater.graph.check;

import java.util.List;

/** Ends a component's check. It carries no problem when the cause has been reported already. */
final class CheckStopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    CheckStopped(Problem... problems) {
        super(null, null, false, false);
        this.problems = List.of(problems);
    }

    List<Problem> problems() {
        return problems;
    }
}
