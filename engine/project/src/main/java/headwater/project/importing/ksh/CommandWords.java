package headwater.project.importing.ksh;

import static java.util.Objects.requireNonNullElse;

import headwater.project.importing.foreign.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The words of an {@code mp} command after its name.
 *
 * @param options by name without the hyphen, each with the words up to the next; of one that repeats, the last counts
 */
record CommandWords(List<Word> positional, Map<String, List<Word>> options) {

    static CommandWords of(List<Word> words) {
        CommandWords arguments = new CommandWords(new ArrayList<>(), new LinkedHashMap<>());
        List<Word> taker = arguments.positional;
        for (Word word : words) {
            if (word.isOption()) {
                taker = new ArrayList<>();
                arguments.options.put(Wording.hyphenated(word.text().substring(1)), taker);
            } else {
                taker.add(word);
            }
        }
        return arguments;
    }

    /** Removes an option that takes one word, and gives that. Any more after it are positional. */
    Optional<Word> take(String option) {
        List<Word> words = requireNonNullElse(options.remove(option), List.of());
        words.stream().skip(1).forEach(positional::add);
        return words.stream().findFirst();
    }
}
