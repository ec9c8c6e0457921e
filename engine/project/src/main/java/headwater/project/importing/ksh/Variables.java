package headwater.project.importing.ksh;

import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.sandbox.SandboxParameters;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The script's variables, and the embedded texts that it writes to files. Those that the graph uses become parameters. */
final class Variables {

    private static final String PROXY_FOLDER = "_AB_PROXY_DIR";
    private static final Pattern ASSIGNMENT = Pattern.compile("([A-Za-z_]\\w*+)=");
    private static final Pattern INTERNAL = Pattern.compile("(_*AB|XX)_.*|MPOWERHOME|PROJECT_DIR|(LD_LIBRARY_)?PATH");
    private static final Set<String> DECLARING = Set.of("export", "typeset", "readonly");

    private final Drawing top;
    private final Report report;
    private final Map<String, Word> values = new LinkedHashMap<>();
    private final Set<String> conditional = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private final Set<String> exported = new LinkedHashSet<>();
    private final Deque<String> wanted = new ArrayDeque<>();
    private final Map<String, List<List<Word>>> embedded = new HashMap<>();
    private final Map<String, Value> embeddedTexts = new HashMap<>();
    private final Map<String, String> standIns = new HashMap<>();

    Variables(Drawing top, Report report) {
        this.top = top;
        this.report = report;
    }

    /** Takes a statement that sets variables or writes an embedded text, and says whether it was one. */
    boolean take(Statement statement) {
        List<Word> words = statement.words();
        Word output = statement.output();
        if (output != null
                && output.text().contains(PROXY_FOLDER)
                && List.of("print", "echo").contains(statement.name())) {
            if (!statement.appends()) {
                embedded.remove(output.text());
            }
            embeddedTexts.remove(output.text());
            embedded.computeIfAbsent(output.text(), unused -> new ArrayList<>()).add(printed(words));
            return true;
        }
        boolean declares = DECLARING.contains(statement.name());
        if (!declares && !words.stream().allMatch(Variables::isAssignment)) {
            return false;
        }
        for (Word word : words.subList(declares ? 1 : 0, words.size())) {
            Matcher assignment = ASSIGNMENT.matcher(word.source());
            if (assignment.lookingAt()) {
                if (statement.name().equals("export")) {
                    exported.add(assignment.group(1));
                }
                assign(
                        assignment.group(1),
                        new WordReader(word.source().substring(assignment.end())).word(),
                        statement.isConditional());
            } else if (Wording.isName(word.source())) {
                exported.add(word.source());
            }
        }
        return true;
    }

    static boolean isAssignment(Word word) {
        return ASSIGNMENT.matcher(word.source()).lookingAt();
    }

    /** The words of a print or echo after its options. */
    private static List<Word> printed(List<Word> words) {
        return words.stream()
                .skip(1)
                .dropWhile(word -> word.source().matches("-[-a-zA-Z]*"))
                .toList();
    }

    /** What a script assigns only sometimes is usually its own command line, which leaves the default as it was. */
    private void assign(String name, Word value, boolean isConditional) {
        boolean isInput = value.pieces().size() == 1
                && value.pieces().get(0) instanceof Word.Variable variable
                && variable.name().equals(name);
        if (isConditional && values.containsKey(name)) {
            if (!value.isComputed()) {
                conditional.add(name);
            }
        } else if (isInput) {
            Word fallback = ((Word.Variable) value.pieces().get(0)).fallback();
            exported.add(name);
            if (fallback != null
                    && !SandboxParameters.isFolder(name)
                    && (!values.containsKey(name) || values.get(name).isComputed())) {
                values.put(name, fallback);
            }
            if (!INTERNAL.matcher(name).matches()) {
                wanted.add(name);
            }
        } else {
            Word earlier = values.put(name, value);
            if (earlier != null && used.contains(name) && !earlier.text().equals(value.text())) {
                report.toDo(
                        "parameter " + name,
                        "the script changed it after using it, and now its last value holds throughout; check each use");
            }
            if (isConditional) {
                conditional.add(name);
            }
        }
    }

    /** A word as a value of the graph. The name of an embedded text gives that text. */
    Value valueOf(Word word) {
        List<List<Word>> lines = embedded.get(word.text());
        return lines == null
                ? Value.of(textOf(word))
                : embeddedTexts.computeIfAbsent(
                        word.text(),
                        unused -> Value.of(lines.stream()
                                .map(line -> line.stream().map(this::textOf).collect(Collectors.joining(" ")))
                                .collect(Collectors.joining("\n"))
                                .stripTrailing()));
    }

    boolean isEmbedded(Word word) {
        return embedded.containsKey(word.text());
    }

    String textOf(Word word) {
        use(word);
        return word.text(source -> standIns.computeIfAbsent(source, unused -> top.standInFor(source, report)));
    }

    /** Notes the variables in a word as wanted. */
    void use(Word word) {
        for (Word.Piece piece : word.pieces()) {
            if (piece instanceof Word.Variable variable) {
                wanted.add(variable.name());
                used.add(variable.name());
                if (variable.fallback() != null && !SandboxParameters.isFolder(variable.name())) {
                    values.putIfAbsent(variable.name(), variable.fallback());
                }
            }
        }
    }

    /** The same for a script of the user's, which gets the parameters in its environment. */
    void use(String script) {
        wanted.addAll(Wording.references(script));
    }

    /** Declares those that are wanted, those that their values want in turn, and the other exported constants. */
    void declare() {
        Set<String> done = new HashSet<>();
        while (!wanted.isEmpty()) {
            String name = wanted.remove();
            if (done.add(name)) {
                declare(name);
            }
        }
        for (String name : exported) {
            Word value = values.get(name);
            if (value == null || done.contains(name) || INTERNAL.matcher(name).matches()) {
                continue;
            }
            // A value that needs something missing would keep the graph from running, for nothing.
            if (value.pieces().stream().allMatch(Word.Literal.class::isInstance)) {
                declare(name);
            } else {
                report.dropped("parameter " + name, "the graph does not use it");
            }
        }
    }

    private void declare(String name) {
        Word value = values.get(name);
        boolean isUnknowable = value != null
                && (value.isComputed() || Wording.references(value.text()).contains(name));
        if (name.equals("PROJECT_DIR") || (SandboxParameters.isFolder(name) && (value == null || isUnknowable))) {
            return;
        }
        if (value != null && isUnknowable) {
            top.requireByHand(name, value.source(), report);
        } else if (value != null || exported.contains(name)) {
            top.declare(name, GraphParameter.of(value == null ? null : Value.of(textOf(value)), ""), report);
            if (conditional.contains(name)) {
                report.different(
                        "parameter " + name, "the script set it under a condition, which is gone; check its default");
            }
        }
    }
}
