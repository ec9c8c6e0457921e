package headwater.project.importing.ksh;

import headwater.graph.model.Value;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Drawing.End;
import headwater.project.importing.foreign.Given;
import headwater.project.importing.foreign.Kinds;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a script's {@code mp} commands, and builds the graph that they would. */
final class MpCommands {

    private static final Set<String> WITHOUT_EFFECT = Set.of("job", "run", "reset");
    private static final Set<String> FLOWS = Set.of("straight-flow", "fan-in-flow", "fan-out-flow", "all-to-all-flow");
    private static final int MOST_PHASES = 9999;

    private final Drawing top;
    private final Report report;
    private final Variables variables;
    private final Assembly assembly;
    private final Map<String, List<String>> layouts = new HashMap<>();
    private final Map<String, Value> formats = new HashMap<>();
    private final Map<Part, Word> layoutNames = new LinkedHashMap<>();
    private final Set<Part> spreading = new HashSet<>();
    private int phase;
    private boolean isPhaseUsed;

    MpCommands(Drawing top, Variables variables, Report report) {
        this.top = top;
        this.variables = variables;
        this.report = report;
        assembly = new Assembly(top);
    }

    /** For the comment that names the phase of the components after it. */
    void enterPhase(int number) {
        if (number > phase) {
            phase = Math.min(number, MOST_PHASES);
            isPhaseUsed = false;
        }
    }

    /** For the words after {@code mp}. */
    void take(List<Word> words, boolean isConditional) {
        String command = words.get(0).text();
        CommandWords arguments = CommandWords.of(words.subList(Math.min(2, words.size()), words.size()));
        String name =
                words.size() < 2 || words.get(1).isOption() ? "" : words.get(1).text();
        if (isConditional && (FLOWS.contains(command) || command.equals("layout") || command.equals("metadata"))) {
            report.different(
                    "mp " + command + " " + name, "the script had it under a condition, which is gone; check it");
        }
        if (command.equals("phase") || command.equals("checkpoint")) {
            if (isPhaseUsed) {
                top.job = top.job.withCheckpoint(phase, command.equals("checkpoint"));
                enterPhase(phase + 1);
            }
        } else if (WITHOUT_EFFECT.contains(command)) {
            return;
        } else if (name.isEmpty()) {
            report.dropped("", "the command mp " + Report.brief(command));
        } else if (command.equals("layout")) {
            layouts.put(
                    name, arguments.positional().stream().map(variables::textOf).toList());
        } else if (command.equals("metadata")) {
            arguments
                    .take("file")
                    .map(this::fileOrText)
                    .or(() -> Stream.concat(
                                    arguments.options().values().stream().flatMap(List::stream),
                                    arguments.positional().stream())
                            .findFirst()
                            .map(variables::valueOf))
                    .ifPresent(format -> formats.put(name, format));
        } else if (command.equals("add-port")) {
            addPort(name, arguments);
        } else if (FLOWS.contains(command)) {
            addFlow(name, !command.equals("straight-flow"), arguments);
        } else if (assembly.named(name) != null) {
            report.dropped(name, "a second definition, with mp " + Report.brief(command) + "; the first was taken");
        } else {
            Part part = addComponent(command, name, words, arguments);
            if (isConditional) {
                report.different(
                        part.path(),
                        "the script added it only under a condition, and now it always runs; give it a condition");
            }
        }
    }

    /**
     * Takes a command that may put a file into the lookup catalog, and says whether it did. Its arguments are told
     * apart by their looks, since their order is not known.
     */
    boolean takeLookup(List<Word> words) {
        CommandWords arguments = CommandWords.of(words);
        arguments.take("catalog");
        Word named = arguments.take("name").or(() -> arguments.take("label")).orElse(null);
        List<Word> rest = new ArrayList<>(arguments.positional());
        arguments.options().values().forEach(rest::addAll);
        Word key = remove(rest, word -> word.text().startsWith("{"));
        Word format = remove(
                rest,
                word -> formats.containsKey(word.text())
                        || variables.isEmbedded(word)
                        || word.text().endsWith(".dml"));
        remove(rest, word -> word.text().endsWith(".cat") || word.text().contains("CATALOG"));
        Word url = remove(
                rest,
                word -> word.text().contains("/")
                        || word.text().contains("$")
                        || word.text().contains("file:"));
        Word label = named == null ? remove(rest, word -> true) : named;
        if (key == null || label == null) {
            return false;
        }
        Part part = assembly.named(label.text());
        if (part == null || part.locations.isEmpty()) {
            part = assembly.addAtTop(label.text(), "lookup");
            part.type = "lookup-file";
        }
        part.parameters.put("key", Given.own(variables.textOf(key)));
        if (url != null && part.locations.isEmpty()) {
            part.locations.add(variables.textOf(url));
        }
        if (format != null) {
            part.formats.put(
                    "output-file".equals(part.type) ? "write" : "read", new Given(formatNamed(format), true, null));
        }
        return true;
    }

    /** Once the whole script has been read. */
    void finish() {
        layoutNames.forEach((part, name) -> {
            Part dataset = assembly.named(name.text());
            part.locations.addAll(
                    layouts.getOrDefault(name.text(), dataset == null ? List.of() : List.copyOf(dataset.locations)));
            if (part.locations.isEmpty()) {
                report.dropped(
                        part.path(),
                        "its layout, " + Report.brief(name.text()) + "; it now takes that of its neighbours");
            }
        });
        for (Part part : assembly.components()) {
            if ("broadcast".equals(part.type) && !spreading.contains(part)) {
                part.type = "replicate";
            } else if ("join".equals(part.type) && !part.parameters.containsKey("join-type")) {
                boolean isExplicit = part.parameters.keySet().stream().anyMatch(name -> name.contains("required"));
                part.parameters.put("join-type", Given.own(isExplicit ? "explicit" : "inner"));
                if (!isExplicit) {
                    report.different(
                            part.path(),
                            "the script gives no type of join that the importer knows, so it is an inner join");
                }
            }
        }
    }

    private Part addComponent(String command, String name, List<Word> words, CommandWords given) {
        Part part = assembly.add(name, command);
        Kinds.apply(command, part);
        part.phase = phase;
        CommandWords arguments =
                "run-program".equals(part.type) ? takeCommandLine(words.subList(2, words.size()), part) : given;
        arguments.take("layout").ifPresent(layout -> layoutNames.put(part, layout));
        if (command.matches("(i|o|io)file")) {
            arguments.positional().forEach(url -> part.locations.add(variables.textOf(url)));
            arguments.positional().clear();
            arguments
                    .take("metadata")
                    .ifPresent(format -> part.formats.put(
                            command.equals("ifile") ? "read" : "write", new Given(formatNamed(format), true, null)));
            if (arguments
                    .take("flags")
                    .filter(flags -> flags.text().contains("append"))
                    .isPresent()) {
                part.parameters.put("append", Given.own("true"));
            }
        } else {
            isPhaseUsed = true;
        }
        Kinds.Command known = Kinds.ofCommand(command);
        List<String> names = known == null ? List.of() : known.positional();
        // Percentages are a word each.
        int last = names.equals(List.of("percentages"))
                ? 0
                : arguments.positional().size() - 1;
        for (int index = 0; index <= last && !arguments.positional().isEmpty(); index++) {
            List<Word> value = arguments
                    .positional()
                    .subList(index, index == last ? arguments.positional().size() : index + 1);
            set(part, index < names.size() ? names.get(index) : "argument" + (index + 1), value);
        }
        arguments.options().forEach((option, value) -> set(part, option, value));
        return part;
    }

    /** Every word but the layout belongs to the program, and goes to the shell as it was written. */
    private CommandWords takeCommandLine(List<Word> words, Part part) {
        int layout = words.stream().map(Word::source).toList().lastIndexOf("-layout");
        List<Word> line = new ArrayList<>(words);
        List<Word> option = layout < 0 ? new ArrayList<>() : line.subList(layout, Math.min(layout + 2, line.size()));
        CommandWords arguments = CommandWords.of(option);
        option.clear();
        line.forEach(variables::use);
        part.parameters.put(
                "commandline",
                Given.own(
                        line.size() == 1
                                ? line.get(0).text()
                                : Wording.literal(
                                        line.stream().map(Word::source).collect(Collectors.joining(" ")))));
        return arguments;
    }

    private void addPort(String name, CommandWords arguments) {
        End end = assembly.end(name);
        if (end == null) {
            report.dropped("", "the port " + Report.brief(name) + ", of no component that the script defines");
            return;
        }
        Part part = end.part();
        String number = end.port().substring(Wording.numberStart(end.port()));
        (end.port().startsWith("in") ? part.inputs : part.outputs).add(end.port());
        for (Word word : arguments.positional()) {
            set(part, (word.text().startsWith("{") ? "override-key" : "transform") + number, List.of(word));
        }
        arguments
                .options()
                .forEach(
                        (option, value) -> set(part, (option.equals("key") ? "override-key" : option) + number, value));
    }

    private void addFlow(String name, boolean spreads, CommandWords arguments) {
        List<End> ends = arguments.positional().stream()
                .limit(2)
                .map(word -> assembly.end(word.text()))
                .filter(Objects::nonNull)
                .toList();
        if (ends.size() < 2) {
            report.dropped(
                    "",
                    "the flow " + Report.brief(name) + ", which does not join two components that the script defines");
            return;
        }
        assembly.connect(ends.get(0), ends.get(1));
        if (spreads) {
            spreading.add(ends.get(0).part());
        }
        arguments
                .take("metadata")
                .map(this::formatNamed)
                .ifPresent(format ->
                        ends.forEach(end -> end.part().formats.putIfAbsent(end.port(), new Given(format, true, null))));
        arguments
                .options()
                .keySet()
                .forEach(option -> report.dropped("flow " + name, "the option -" + Report.brief(option)));
    }

    /** An option with no value is a switch. */
    private void set(Part part, String name, List<Word> words) {
        Value value = words.size() == 1
                ? words.get(0).text().matches("[^\\s;]+\\.(xfr|dml|sql)")
                        ? fileOrText(words.get(0))
                        : variables.valueOf(words.get(0))
                : Value.of(
                        words.isEmpty()
                                ? "true"
                                : words.stream().map(variables::textOf).collect(Collectors.joining(" ")));
        if (!value.text().isBlank()) {
            part.parameters.put(name, new Given(value, true, null));
        }
    }

    private Value fileOrText(Word path) {
        return variables.isEmbedded(path) ? variables.valueOf(path) : Value.file(variables.textOf(path));
    }

    private Value formatNamed(Word name) {
        Value format = formats.get(name.text());
        return format == null ? fileOrText(name) : format;
    }

    private static @Nullable Word remove(List<Word> words, Predicate<Word> wanted) {
        Word found = words.stream().filter(wanted).findFirst().orElse(null);
        words.remove(found);
        return found;
    }
}
