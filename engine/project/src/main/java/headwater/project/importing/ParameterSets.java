package headwater.project.importing;

import headwater.graph.json.Json;
import headwater.graph.json.JsonPrinter;
import headwater.graph.json.JsonReader;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import headwater.project.importing.foreign.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Converts a .pset file. */
final class ParameterSets {

    static final String ENDING = ".pset";

    private static final int FIELDS = 5;
    private static final int MOST_PROTOTYPES = 20;

    private final Report report;
    private final Map<String, Json> values = new LinkedHashMap<>();

    private ParameterSets(Report report) {
        this.report = report;
    }

    /** The text of a parameter set of ours. Throws {@link Unreadable}. */
    static String convert(Path file, Report report) {
        ParameterSets set = new ParameterSets(report);
        set.read(file, 0);
        Map<String, Json> top = new LinkedHashMap<>();
        top.put("format", new Json.Numeral(Integer.toString(JsonReader.FORMAT)));
        top.put("parameters", new Json.Members(set.values));
        return JsonPrinter.print(new Json.Members(top));
    }

    /** What a nearer set gives is there already, and stays. */
    private void read(Path file, int depth) {
        if (depth > MOST_PROTOTYPES) {
            throw new Unreadable("it inherits from more than " + MOST_PROTOTYPES + " other sets, or from itself");
        }
        List<String> lines = Originals.read(file).lines().toList();
        Map<String, String[]> own = new LinkedHashMap<>();
        String latest = "";
        for (int index = 0; index < lines.size(); index++) {
            String[] fields = lines.get(index).split("\\|", FIELDS);
            if (fields.length == FIELDS && !fields[0].isBlank() && !fields[0].contains(" ")) {
                latest = fields[0];
                own.put(latest, fields);
            } else if (!lines.get(index).isBlank()) {
                report.dropped(
                        "",
                        "line " + (index + 1) + " of " + file.getFileName() + ", which is no parameter"
                                + (latest.isEmpty() ? "" : "; it may be more of the value of " + latest));
            }
        }
        if (own.isEmpty() && !lines.stream().allMatch(String::isBlank)) {
            throw new Unreadable("no line of it has the five fields of a parameter");
        }
        own.forEach((name, fields) -> add(name, fields[1], fields[4]));
        Optional.ofNullable(own.get("!prototype")).ifPresent(fields -> inherit(file, fields[4].strip(), depth));
    }

    private void add(String name, String flags, String value) {
        if (name.equals("!prototype")) {
            return;
        }
        if (flags.contains("P") || !Wording.isName(name)) {
            report.dropped("", "the property " + Report.brief(name));
        } else if (Wording.givesAway(name, value)) {
            report.dropped(
                    "parameter " + name,
                    "its value, which looks like a secret; give it in the environment or sandbox.local.json");
        } else {
            values.putIfAbsent(
                    name,
                    new Json.Text(
                            flags.contains("c")
                                    ? Wording.literal(value)
                                    : flags.contains("$") ? Wording.substituted(value) : value));
            if (!flags.matches("[c$]*")) {
                report.different(
                        "parameter " + name, "the meaning of its flags, " + Report.brief(flags) + ", is not known");
            }
        }
    }

    private void inherit(Path file, String prototype, int depth) {
        String name = prototype.substring(Math.max(prototype.lastIndexOf('/'), prototype.lastIndexOf('\\')) + 1);
        if (!name.endsWith(ENDING)) {
            report.different(
                    "", "a set here belongs to no graph; give it with --pset when you run " + Report.brief(name));
        } else if (name.indexOf('\0') < 0 && Files.isRegularFile(file.resolveSibling(name))) {
            read(file.resolveSibling(name), depth + 1);
            report.different("", "the values that it inherited from " + name + " are now copied into it");
        } else {
            report.dropped(
                    "", "the values that it inherits from " + Report.brief(prototype) + ", which is not beside it");
        }
    }
}
