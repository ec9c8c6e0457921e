package headwater.app.run;

import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.util.Optional;

/**
 * Why a job would not go on from its checkpoint, in the window's words.
 *
 * @param canResume whether it would if it were told to
 */
public record ResumeRefusal(String message, boolean canResume) {
    public static final String RESUME = "Resume";
    public static final String START_OVER = "Start Over";
    public static final String RESUME_OPTION = "--resume";
    public static final String RESTART_OPTION = "--restart";

    static Optional<ResumeRefusal> of(RunEvent finish) {
        Failure failure = finish.failure();
        if (failure == null
                || !(finish.detail() instanceof Detail.Choice choice)
                || !choice.options().contains(RESTART_OPTION)) {
            return Optional.empty();
        }
        return Optional.of(new ResumeRefusal(
                failure.message()
                        .replace("\n" + RESUME_OPTION, "\n\n" + RESUME)
                        .replace("\n" + RESTART_OPTION, "\n" + START_OVER),
                choice.options().contains(RESUME_OPTION)));
    }
}
