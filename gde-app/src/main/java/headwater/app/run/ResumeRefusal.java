package headwater.app.run;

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
    private static final int NOTHING_RAN = 2;

    static Optional<ResumeRefusal> of(int status, RunEvent finish) {
        return Optional.ofNullable(finish.failure())
                .map(Failure::message)
                .filter(message -> status == NOTHING_RAN && message.contains("\n--restart begins"))
                .map(message -> new ResumeRefusal(
                        message.replace("\n--resume", "\n\n" + RESUME).replace("\n--restart", "\n" + START_OVER),
                        message.contains("\n--resume goes on")));
    }
}
