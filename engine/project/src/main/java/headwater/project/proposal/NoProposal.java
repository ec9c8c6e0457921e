package headwater.project.proposal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a file gives no format: it is faulty, or it raises a question that only the user can answer. */
public final class NoProposal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable Choice question;
    private final String[] answers;

    /** @param line from 1, or 0 if the reason has no place in the file */
    public NoProposal(long line, String reason) {
        this(line, reason, null, List.of());
    }

    public NoProposal(long line, String reason, @Nullable Choice question, List<String> answers) {
        super((line > 0 ? "line " + line + ": " : "") + reason, null, false, false);
        this.question = question;
        this.answers = answers.toArray(new String[0]);
    }

    /** The choice that may settle it. */
    public @Nullable Choice question() {
        return question;
    }

    /** Likely values for that choice. */
    public List<String> answers() {
        return List.of(answers);
    }
}
