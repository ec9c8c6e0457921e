package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.dialog.Dialogs;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Answers from a script, and keeps the titles of what it was asked and told. */
public final class FakeDialogs implements Dialogs {
    public final List<String> asked = new ArrayList<>();
    public final List<String> told = new ArrayList<>();
    private final Deque<String> answers = new ArrayDeque<>();

    /** Queues answers. A question with none left is cancelled. */
    public void willAnswer(String... next) {
        answers.addAll(List.of(next));
    }

    @Override
    public Optional<String> choose(String title, String message, String... choices) {
        Optional<String> answer = next(title);
        answer.ifPresent(choice -> assertThat(choices).contains(choice));
        return answer;
    }

    @Override
    public Optional<Map<String, String>> ask(
            String title,
            String verb,
            List<Question> questions,
            Function<Map<String, String>, Optional<String>> objection) {
        asked.add(title);
        if (answers.isEmpty()) {
            return Optional.empty();
        }
        Map<String, String> given = new LinkedHashMap<>();
        questions.forEach(question -> given.put(question.name(), answers.remove()));
        Optional<String> complaint = objection.apply(given);
        complaint.ifPresent(told::add);
        return complaint.isPresent() ? Optional.empty() : Optional.of(given);
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path start) {
        return next(title).map(Path::of);
    }

    @Override
    public Optional<Path> chooseFile(String title, Path start, boolean mayBeNew) {
        return next(title).map(Path::of);
    }

    @Override
    public void tell(String title, String message) {
        told.add(title + ": " + message);
    }

    @Override
    public Optional<String> approve(String title, String message, String code, String verb) {
        return next(title).map(answer -> code);
    }

    private Optional<String> next(String title) {
        asked.add(title);
        return Optional.ofNullable(answers.poll());
    }
}
