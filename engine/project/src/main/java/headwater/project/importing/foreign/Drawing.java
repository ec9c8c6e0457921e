package headwater.project.importing.foreign;

import headwater.graph.model.GraphParameter;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Note;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A foreign graph, or one of its subgraphs. A reader fills it in. */
public final class Drawing {

    private static final int MOST_DEPTH = 50;
    private static final int MOST_PARTS = 20_000;

    public final Map<String, GraphParameter> parameters = new LinkedHashMap<>();
    public final List<Link> links = new ArrayList<>();
    public final List<Note> notes = new ArrayList<>();

    /** For a subgraph: the port inside that each of its own stands for. */
    public final Map<String, End> ports = new LinkedHashMap<>();

    public final @Nullable Part holder;
    public JobSettings job = JobSettings.NONE;
    public String description = "";
    public String author = "";

    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private final Map<String, String> passwordNames = new HashMap<>();
    private final Drawing top;
    private final int depth;
    private int partsInAll;
    private int standIns;
    private int passwords;

    /** One end of a flow. */
    public record End(Part part, String port) {

        /** The port of a plain component that this one is or stands for; itself if it stands for none. */
        public End innermost() {
            End inside = part.inner == null ? null : part.inner.ports.get(port);
            return inside == null ? this : inside.innermost();
        }
    }

    /** A flow. They are listed in the order in which ordered ports count them. */
    public record Link(End from, End to) {}

    public Drawing() {
        holder = null;
        top = this;
        depth = 0;
    }

    private Drawing(Part holder) {
        this.holder = holder;
        top = holder.home.top;
        depth = holder.home.depth + 1;
        requireWithinLimits(depth, 0);
    }

    public static void requireWithinLimits(int depth, int parts) {
        if (depth > MOST_DEPTH) {
            throw new Unreadable("subgraphs are nested too deeply: the limit is " + MOST_DEPTH);
        }
        if (parts > MOST_PARTS) {
            throw new Unreadable("with its subgraphs opened, the graph has more than " + MOST_PARTS + " components");
        }
    }

    /** Makes a part a subgraph, and gives the empty drawing inside it. */
    public static Drawing inside(Part holder) {
        Drawing inner = new Drawing(holder);
        holder.type = Subgraph.TYPE;
        holder.inner = inner;
        return inner;
    }

    /** A label that is taken gets a number. */
    public Part add(String label, String kind) {
        requireWithinLimits(depth, ++top.partsInAll);
        String free = label;
        while (parts.containsKey(free)) {
            free = label + " " + (namesakes.merge(label, 1, Integer::sum) + 1);
        }
        Part part = new Part(this, free, kind);
        parts.put(free, part);
        return part;
    }

    public void connect(End from, End to) {
        from.part().outputs.add(from.port());
        to.part().inputs.add(to.port());
        links.add(new Link(from, to));
    }

    public Collection<Part> parts() {
        return parts.values();
    }

    /** Those inside its subgraphs too. */
    public List<Part> allParts() {
        return withSubgraphs().stream()
                .flatMap(drawing -> drawing.parts().stream())
                .toList();
    }

    /** This one, and all inside it. */
    public List<Drawing> withSubgraphs() {
        List<Drawing> all = new ArrayList<>(List.of(this));
        for (int next = 0; next < all.size(); next++) {
            for (Part part : all.get(next).parts()) {
                if (part.inner != null) {
                    all.add(part.inner);
                }
            }
        }
        return all;
    }

    /**
     * Declares a required parameter in the place of something that only a shell could work out, so that the graph
     * cannot run on a wrong value. Gives the reference to it.
     */
    public String standInFor(String shellText, Report report) {
        String name = "COMPUTED_" + ++top.standIns;
        top.requireByHand(name, shellText, report);
        return "${" + name + "}";
    }

    /** Declares a parameter with no default, in the place of one that a shell worked out. */
    public void requireByHand(String name, String shellText, Report report) {
        boolean isSecret = Wording.isSecret(name);
        String how = isSecret ? "" : ": " + Report.brief(shellText);
        parameters.put(
                name,
                new GraphParameter(
                        null, "A shell worked this out" + how, GraphParameter.Type.STRING, List.of(), false, isSecret));
        report.dropped("parameter " + name, "its value, which a shell worked out" + how);
    }

    /** Gives shell text that takes each of its passwords from a secret parameter, which is required. */
    public Value withoutPasswords(Value shellText, String subject, Report report) {
        String text = Passwords.asVariables(shellText.text(), found -> {
            String name =
                    top.passwordNames.computeIfAbsent(found.password(), same -> top.declarePassword(found.name()));
            report.dropped(
                    subject, "what looks like a password; give " + name + " in the environment or sandbox.local.json");
            return name;
        });
        return text.equals(shellText.text()) ? shellText : Value.of(text);
    }

    private String declarePassword(String assigned) {
        GraphParameter known = parameters.get(assigned);
        boolean isFree = !passwordNames.containsValue(assigned) && (known == null || known.defaultValue() == null);
        String name = assigned;
        if (!isFree || !assigned.matches("[A-Z][A-Z0-9_]*") || assigned.equals("PWD")) {
            do {
                name = "PASSWORD_" + ++passwords;
            } while (parameters.containsKey(name));
        }
        parameters.putIfAbsent(
                name,
                new GraphParameter(
                        null, "A script spelled this out", GraphParameter.Type.STRING, List.of(), false, true));
        return name;
    }

    /** The value of a password is left behind. */
    public void declare(String name, GraphParameter parameter, Report report) {
        Value value = parameter.defaultValue();
        boolean isWithheld = value != null
                && !(value instanceof Value.File)
                && (Wording.isSecret(name) || !parameter.type().isCode())
                && Wording.givesAway(name, value.text());
        boolean isSecret = isWithheld || Wording.isSecret(name);
        if (isWithheld) {
            report.dropped(
                    "parameter " + name,
                    "its value, which looks like a secret; give it in the environment or sandbox.local.json");
        }
        parameters.put(
                name,
                new GraphParameter(
                        isWithheld ? null : value,
                        parameter.description(),
                        parameter.type(),
                        parameter.choices(),
                        false,
                        isSecret));
    }
}
