package headwater.dml.assist;

import headwater.dml.check.FunctionPage;
import headwater.dml.outline.Range;
import headwater.dml.outline.Tokens;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What is said of a word or of the call around a caret.
 *
 * @param code a declaration or a signature
 * @param argument the part of the code that names the argument being typed; otherwise empty
 */
public record Help(String code, Range argument, String description) {
    private static final int FIELDS_SHOWN = 12;

    /** A type in a few words. */
    public static String brief(Type type) {
        if (type instanceof VectorType vector) {
            return brief(vector.element()) + "[]";
        }
        return type instanceof RecordType ? type.form() : type.toString();
    }

    /** For the word at an offset. The analysis must be of the same text. */
    public static Optional<Help> ofWord(Tokens tokens, int offset, Analysis analysis) {
        int index = tokens.before(offset + 1);
        if (index < 0 || offset >= tokens.to(index)) {
            return Optional.empty();
        }
        String word = tokens.word(index);
        if (tokens.is(index + 1, "(") && !signatures(word, analysis).isEmpty()) {
            FunctionPage page = analysis.definitions().containsKey(word) ? null : Names.BUILT_INS.get(word);
            return Optional.of(new Help(
                    String.join("\n", signatures(word, analysis)),
                    Range.at(0),
                    page == null ? "" : page.description() + "\n" + page.example()));
        }
        return analysis.meaningAt(offset)
                .filter(meaning -> meaning.word().text().equals(word))
                .map(Help::of);
    }

    /** For the innermost call whose arguments hold the caret. */
    public static Optional<Help> ofCall(Tokens tokens, int caret, Analysis analysis) {
        int commas = 0;
        int index = tokens.before(caret);
        while (index >= 0 && !tokens.is(index, ";") && !tokens.is(index, "::")) {
            if (tokens.nesting(index) > 0) {
                String name = tokens.word(index - 1);
                if (tokens.is(index, "(") && !signatures(name, analysis).isEmpty() && !definesFunction(tokens, index)) {
                    return Optional.of(ofArgument(name, commas, analysis));
                }
                commas = 0;
            }
            commas += tokens.is(index, ",") ? 1 : 0;
            index = (tokens.nesting(index) < 0 && tokens.partner(index) >= 0 ? tokens.partner(index) : index) - 1;
        }
        return Optional.empty();
    }

    private static boolean definesFunction(Tokens tokens, int open) {
        return tokens.is(open - 2, "::") && tokens.is(tokens.past(open), "=");
    }

    private static Help ofArgument(String name, int position, Analysis analysis) {
        List<String> signatures = signatures(name, analysis);
        String signature = signatures.stream()
                .filter(each ->
                        each.chars().filter(character -> character == ',').count() >= position)
                .findFirst()
                .orElse(signatures.get(signatures.size() - 1));
        List<MatchResult> arguments = Pattern.compile("[^,()\\[\\] ]+")
                .matcher(signature)
                .region(name.length(), signature.length())
                .results()
                .toList();
        int shown = signature.contains("...") ? Math.min(position, arguments.size() - 1) : position;
        FunctionPage page = analysis.definitions().containsKey(name) ? null : Names.BUILT_INS.get(name);
        return new Help(
                signature,
                shown < arguments.size()
                        ? new Range(
                                arguments.get(shown).start(),
                                arguments.get(shown).end())
                        : Range.at(0),
                page == null ? "" : page.description());
    }

    private static List<String> signatures(String name, Analysis analysis) {
        Analysis.Definition defined = analysis.definitions().get(name);
        if (defined != null) {
            return List.of(name + "(" + String.join(", ", defined.parameters()) + ")");
        }
        FunctionPage page = Names.BUILT_INS.get(name);
        return page == null ? List.of() : page.signatures();
    }

    private static Help of(Analysis.Meaning meaning) {
        StringBuilder code =
                new StringBuilder(brief(meaning.type()) + " " + meaning.word().text());
        if (meaning.type() instanceof RecordType record) {
            record.fields().stream()
                    .limit(FIELDS_SHOWN)
                    .forEach(field -> code.append("\n  " + brief(field.type()) + " " + field.name()));
            code.append(
                    record.fields().size() > FIELDS_SHOWN
                            ? "\n  and " + (record.fields().size() - FIELDS_SHOWN) + " more"
                            : "");
        }
        Field field = meaning.field();
        List<String> notes = new ArrayList<>();
        if (field != null && field.mayReadAsNull()) {
            notes.add("It can be NULL.");
        }
        if (field != null && field.defaultValue() != null) {
            notes.add("Its default is " + field.defaultValue().text() + ".");
        }
        String file = meaning.declaration() == null
                ? null
                : meaning.declaration().source().file();
        if (file != null && !file.equals(meaning.word().source().file())) {
            notes.add("Declared in " + Path.of(file).getFileName() + ".");
        }
        return new Help(code.toString(), Range.at(0), String.join(" ", notes));
    }
}
