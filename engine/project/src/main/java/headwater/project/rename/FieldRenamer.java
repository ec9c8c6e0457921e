package headwater.project.rename;

import static java.util.Objects.requireNonNull;

import headwater.dml.outline.Tokens;
import headwater.dml.syntax.Lexeme;
import headwater.dml.text.Source;
import headwater.graph.check.CheckResult;
import headwater.graph.check.CheckedComponent;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.component.Catalog;
import headwater.graph.component.Category;
import headwater.graph.component.Declaration;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renames one field through all the graphs of a sandbox and the files that they use. Making one checks them all. */
public final class FieldRenamer {
    private final Catalog catalog;
    private final Sandbox sandbox;
    private final Contents current;
    private final String name;
    private final Mention start;
    private final Survey survey;
    private final Set<Mention> group;
    private final Map<DmlText, List<Integer>> offsets = new TreeMap<>(Comparator.comparing(DmlText::isFile)
            .reversed()
            .thenComparing(DmlText::file)
            .thenComparing(DmlText::label)
            .thenComparing(DmlText::name)
            .thenComparing(DmlText::isFormat));

    /** The graphs that change, or that use a file which does. */
    private final Set<Path> affected = new TreeSet<>();

    private final Set<String> cautions = new LinkedHashSet<>();

    /**
     * Finds all that must change with one word.
     *
     * @param caret in or at the end of the word
     * @param written the text that the caret is in
     */
    public FieldRenamer(Catalog catalog, Sandbox sandbox, Contents drafts, Mention caret, String written)
            throws IOException, Renaming.Refused {
        this.catalog = catalog;
        this.sandbox = sandbox;
        current = withSavedGraphs(drafts);
        Tokens tokens = new Tokens(written);
        int word = tokens.before(caret.offset() + 1);
        word = tokens.isName(word) ? word : tokens.before(caret.offset());
        name = tokens.word(word);
        start = new Mention(caret.text(), word < 0 || tokens.to(word) < caret.offset() ? -1 : tokens.from(word));
        survey = new Survey(catalog, sandbox, current, name, start.text());
        group = survey.group(start);
        if (group.isEmpty()) {
            throw new Renaming.Refused("Put the caret on the name of a field whose format is known.");
        }
        if (group.contains(Survey.FIXED)) {
            throw new Renaming.Refused(
                    name + " belongs to a format that Headwater itself gives, so it cannot be renamed.");
        }
        for (Mention mention : group) {
            if (survey.written(mention.text()).startsWith(name, mention.offset())) {
                offsets.computeIfAbsent(mention.text(), same -> new ArrayList<>())
                        .add(mention.offset());
            } else {
                cautions.add(describe(mention) + " gets the name from a parameter, whose value is left as it is.");
            }
        }
        offsets.values().forEach(Collections::sort);
        survey.results.forEach((path, result) -> {
            if (offsets.keySet().stream()
                    .anyMatch(
                            text -> text.file().equals(path) || filesOf(result).contains(text.file()))) {
                affected.add(path);
            }
        });
        for (Path graph : affected) {
            noteCautions(graph);
        }
    }

    public String name() {
        return name;
    }

    /** Such as {@code mp/sales.mp: Sort, key}. */
    public String describe(DmlText text) {
        return nameOf(text.file()) + (text.isFile() ? "" : ": " + text.label() + ", " + text.name());
    }

    /** Works out the changes, and checks the graphs as they would then be. */
    public Renaming to(String newName) throws IOException, Renaming.Refused {
        if (!Lexeme.isName(newName)) {
            throw new Renaming.Refused(
                    "A name has letters, digits and underscores, starts with no digit, and is no reserved word.");
        }
        List<Renaming.Line> lines = new ArrayList<>();
        Contents before = new Contents(new TreeMap<>(), new TreeMap<>(), Map.of());
        Contents after = new Contents(new TreeMap<>(), new TreeMap<>(), Map.of());
        for (DmlText text : offsets.keySet()) {
            String old = survey.written(text);
            lines.addAll(linesOf(text, old));
            if (text.isFile()) {
                before.texts().put(text.file(), old);
                after.texts().put(text.file(), renamed(text, old, newName));
            } else if (!before.graphs().containsKey(text.file())) {
                Graph graph = requireNonNull(current.graphs().get(text.file()));
                before.graphs().put(text.file(), graph);
                after.graphs()
                        .put(
                                text.file(),
                                DmlText.mapAll(
                                        text.file(),
                                        graph,
                                        (each, value) ->
                                                DmlText.withText(value, renamed(each, value.text(), newName))));
            }
        }
        List<String> all = new ArrayList<>(newName.equals(name) ? List.of() : consequences(after, newName));
        all.addAll(cautions);
        return new Renaming(name, newName, lines, all, before, after);
    }

    private List<String> consequences(Contents changes, String newName) throws IOException, Renaming.Refused {
        Contents after =
                new Contents(new TreeMap<>(current.graphs()), new TreeMap<>(current.texts()), current.arguments());
        after.graphs().keySet().retainAll(affected);
        after.graphs().putAll(changes.graphs());
        after.texts().putAll(changes.texts());
        Survey then = new Survey(catalog, sandbox, after, newName, start.text());
        Set<Mention> expected =
                group.stream().map(mention -> shifted(mention, newName)).collect(Collectors.toSet());
        for (Mention mention : then.group(shifted(start, newName))) {
            if (!expected.contains(mention)) {
                throw new Renaming.Refused("It would be taken for the " + newName + " in "
                        + (mention.equals(Survey.FIXED) ? "a format that Headwater gives" : describe(mention.text()))
                        + ".");
            }
        }
        if (then.hasClash) {
            throw new Renaming.Refused("There is a field named " + newName + " in that record already.");
        }
        List<String> found = new ArrayList<>();
        for (Path graph : affected) {
            Set<String> known = problems(graph, current).map(Problem::subject).collect(Collectors.toSet());
            problems(graph, after)
                    .filter(problem -> !known.contains(problem.subject()))
                    .forEach(problem -> found.add("Afterwards, in " + nameOf(graph) + ": " + problem));
        }
        return found;
    }

    private Stream<Problem> problems(Path graph, Contents contents) {
        return new Checker(catalog, sandbox, contents)
                .check(requireNonNull(contents.graphs().get(graph)), contents.argumentsOf(graph)).problems().stream()
                        .filter(Problem::blocksRun);
    }

    private Mention shifted(Mention mention, String newName) {
        long earlier = offsets.getOrDefault(mention.text(), List.of()).stream()
                .filter(offset -> offset < mention.offset())
                .count();
        return new Mention(mention.text(), mention.offset() + (int) earlier * (newName.length() - name.length()));
    }

    private void noteCautions(Path graph) throws IOException {
        CheckResult result = requireNonNull(survey.results.get(graph));
        for (CheckedComponent component : result.components().values()) {
            Declaration declared =
                    component.shape() == null ? null : component.shape().declaration();
            boolean usesNames = declared != null
                    && (declared.category() == Category.DATABASE
                            || declared.type().endsWith("-csv")
                            || declared.type().endsWith("-json"));
            if (usesNames
                    && component.ports().stream()
                            .anyMatch(port -> port.format() != null && survey.declares(port.format(), group))) {
                cautions.add(nameOf(graph) + ": " + component.label()
                        + " may pair fields with columns or keys by name, and its data is not renamed.");
            }
        }
        List<DmlText> used = new ArrayList<>(survey.texts.keySet().stream()
                .filter(text -> !text.isFile() && text.file().equals(graph))
                .toList());
        filesOf(result).stream()
                .filter(file -> !current.graphs().containsKey(file) && Files.isRegularFile(file))
                .sorted()
                .forEach(file -> used.add(DmlText.ofFile(file)));
        for (DmlText text : used) {
            String written = survey.written(text);
            for (Lexeme lexeme : written.contains(name) ? Lexeme.split(written) : List.<Lexeme>of()) {
                String word = written.substring(lexeme.offset(), lexeme.end());
                Mention mention = new Mention(text, lexeme.offset());
                if ((word.equals(name) || word.equals('"' + name + '"')) && !survey.understood.contains(mention)) {
                    cautions.add(describe(mention) + " has " + word
                            + ", which is left as it is because the check does not show it to be this field.");
                }
            }
        }
    }

    private String renamed(DmlText text, String old, String newName) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int offset : offsets.getOrDefault(text, List.of())) {
            result.append(old, copied, offset).append(newName);
            copied = offset + name.length();
        }
        return result.append(old, copied, old.length()).toString();
    }

    private List<Renaming.Line> linesOf(DmlText text, String old) {
        Source source = Source.of(old);
        Map<Integer, Renaming.Line> lines = new TreeMap<>();
        for (int offset : requireNonNull(offsets.get(text))) {
            int from = old.lastIndexOf('\n', offset) + 1;
            int to = old.indexOf('\n', offset);
            lines.computeIfAbsent(
                            source.place(offset, offset).line(),
                            number -> new Renaming.Line(
                                    text,
                                    number,
                                    old.substring(from, to < 0 ? old.length() : to)
                                            .stripTrailing(),
                                    new ArrayList<>()))
                    .offsets()
                    .add(offset - from);
        }
        return List.copyOf(lines.values());
    }

    private String describe(Mention mention) throws IOException {
        return describe(mention.text()) + ", line "
                + Source.of(survey.written(mention.text()))
                        .place(mention.offset(), mention.offset())
                        .line() + ",";
    }

    private String nameOf(Path file) {
        return (file.startsWith(sandbox.root()) ? sandbox.root().relativize(file) : file).toString();
    }

    private static Set<Path> filesOf(CheckResult result) {
        return result.files().stream().map(Path::normalize).collect(Collectors.toSet());
    }

    private Contents withSavedGraphs(Contents drafts) throws IOException {
        Map<Path, Graph> graphs = new TreeMap<>(drafts.graphs());
        Path folder = sandbox.resolve(Sandbox.GRAPH_FOLDER);
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file : files.filter(
                            each -> each.toString().endsWith(GraphFile.EXTENSION) && Files.isRegularFile(each))
                    .sorted()
                    .toList()) {
                try {
                    if (!graphs.containsKey(file)) {
                        graphs.put(file, GraphFile.open(file).graph());
                    }
                } catch (InvalidFileException damaged) {
                    cautions.add(nameOf(file) + " is damaged, so it was not looked at.");
                }
            }
        }
        return new Contents(graphs, drafts.texts(), drafts.arguments());
    }
}
