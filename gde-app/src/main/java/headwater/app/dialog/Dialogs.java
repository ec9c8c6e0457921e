package headwater.app.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Every question that the workbench can ask. Each call returns when the user has answered; empty means cancelled. */
public interface Dialogs {

    /** One thing to fill in. */
    record Question(String name, String help, String answer, boolean secret) {}

    /** Returns the choice made, of which the first is the default. Cancel is always offered too. */
    Optional<String> choose(String title, String message, String... choices);

    /**
     * Returns the answers by the questions' names.
     *
     * @param objection what is wrong with the answers so far, which keeps the dialog open
     */
    Optional<Map<String, String>> ask(
            String title,
            String verb,
            List<Question> questions,
            Function<Map<String, String>, Optional<String>> objection);

    Optional<Path> chooseFolder(String title, Path start);

    /** With {@code mayBeNew}, the file need not exist, and {@code start} may name one to suggest. */
    Optional<Path> chooseFile(String title, Path start, boolean mayBeNew);

    void tell(String title, String message);

    /** Shows some code, and returns it as the user has approved it. */
    Optional<String> approve(String title, String message, String code, String verb);

    /** Asks a single question. */
    default Optional<String> askOne(
            String title, String verb, Question question, Function<String, Optional<String>> objection) {
        Function<Map<String, String>, String> answer =
                answers -> answers.getOrDefault(question.name(), "").strip();
        return ask(title, verb, List.of(question), answer.andThen(objection)).map(answer);
    }

    /** Tells of the failure of some work, if it fails. */
    default void tellIfFails(String title, CompletableFuture<?> work) {
        var unused = work.whenComplete((result, failure) -> {
            if (failure != null) {
                tell(title, Explanations.of(failure));
            }
        });
    }
}
