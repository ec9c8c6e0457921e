package headwater.project.importing.mp;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import headwater.graph.model.Value;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Given;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import headwater.project.importing.foreign.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Works out a parameter's value, through prototypes, links to other parameters, switches and derivations. */
final class Resolver {

    private static final int LITERAL = 1;
    private static final int SUBSTITUTION = 2;
    private static final int CONSTANT = 3;
    private static final int SAME_AS = 8;
    private static final int PDL = 9;
    private static final int SWITCH = 10;
    private static final int DERIVED = 13;
    private static final int VISIBILITY = 15;

    private static final int MOST_DEPTH = 50;

    private static final Pattern HOUSEKEEPING = Pattern.compile(
            "(?s)[_!].*|.*[.:].*|(eme|doc)_.*|.*_analysis|(operation|type)\\d+|image__|mpcmodtime|mpname");
    private static final Pattern SHELL_WORK = Pattern.compile("`|\\$\\(|\\$\\{\\w*+[^\\w}]");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*+)\"|[^\\s;]++");

    private final Drawing top;
    private final Report report;
    private final Map<Key, Optional<Found>> known = new HashMap<>();
    private int depth;

    private record Key(Vertex vertex, String name) {}

    /** A value, and the first parameter of a graph through which it came, if there was one. */
    private record Found(Value value, @Nullable Key through) {}

    Resolver(Drawing top, Report report) {
        this.top = top;
        this.report = report;
    }

    static boolean isHousekeeping(String name) {
        return HOUSEKEEPING.matcher(name).matches();
    }

    /** Whether a graph's parameter is one that its user declared, and that is therefore declared here too. */
    static boolean isDeclared(Vertex graph, String name) {
        return graph.own().kind.equals("XXGgraph")
                && graph.holderOf(name) != null
                && Wording.isName(name)
                && !isHousekeeping(name)
                && !name.equals("Layout")
                && !name.endsWith("_metadata")
                && !name.matches("condition(_interpretation|InputPort|OutputPort)?")
                && !graph.declaration(name).flags().contains("P");
    }

    /** Null if it has no value. */
    @Nullable
    Given valueOf(Vertex vertex, String name) {
        Found found = find(new Key(vertex, name));
        if (found == null) {
            return null;
        }
        Entity holder = requireNonNull(vertex.holderOf(name));
        Key through = found.through();
        boolean isExported = through != null && through.vertex().equals(vertex.parent);
        boolean isInstance = holder.equals(vertex.own())
                || !holder.related("object_proto_object").isEmpty();
        boolean isOwn = isInstance
                && (isExported || requireNonNull(holder.parameters().get(name)).interpretation() != SAME_AS);
        return new Given(found.value(), isOwn, through != null && isExported ? through.name() : null);
    }

    /** A format may be handed along thousands of links, so they are followed in a loop, and each only once. */
    private @Nullable Found find(Key start) {
        List<Key> way = new ArrayList<>();
        Key key = start;
        Found found = null;
        while (key != null) {
            Optional<Found> earlier = known.putIfAbsent(key, Optional.empty());
            Entity holder = key.vertex().holderOf(key.name());
            if (earlier != null || holder == null) {
                found = earlier == null ? null : earlier.orElse(null);
                break;
            }
            Entity.Stored stored = requireNonNull(holder.parameters().get(key.name()));
            if (stored.interpretation() != SAME_AS) {
                Value value = interpret(key.vertex(), stored);
                found = value == null ? null : new Found(value, null);
                known.put(key, Optional.ofNullable(found));
                break;
            }
            way.add(key);
            key = sameAs(key, holder);
        }
        for (int step = way.size() - 1; step >= 0 && found != null; step--) {
            found = key != null && isDeclared(key.vertex(), key.name()) ? new Found(found.value(), key) : found;
            key = way.get(step);
            known.put(key, Optional.of(found));
        }
        return found;
    }

    private static @Nullable Key sameAs(Key key, Entity holder) {
        for (Entity.Relation link : holder.related("object_psameas_object")) {
            if (link.payload().text(0).equals(key.name())) {
                Vertex other = link.payload().number(2) == 1
                        ? key.vertex().parent
                        : key.vertex().meaning(link.to());
                return other == null ? null : new Key(other, link.payload().text(1));
            }
        }
        return null;
    }

    private @Nullable Value interpret(Vertex vertex, Entity.Stored stored) {
        String text = stored.value();
        switch (stored.interpretation()) {
            case LITERAL, CONSTANT -> text = Wording.literal(text);
            case SUBSTITUTION -> text = Wording.substituted(text);
            case PDL -> {}
            case VISIBILITY -> {
                return null;
            }
            case SWITCH, DERIVED -> {
                return choose(vertex, stored);
            }
            default -> {
                if (SHELL_WORK.matcher(text).find()) {
                    text = top.standInFor(Wording.isSecret(stored.name()) ? "" : text, report);
                } else if (!text.isBlank()) {
                    report.different(
                            vertex.path(),
                            stored.name() + " has the unknown interpretation " + stored.interpretation()
                                    + ", and was taken as text in which parameters are replaced");
                    text = Wording.substituted(text);
                }
            }
        }
        return stored.flags().contains("f") && !text.isBlank() ? Value.file(text.strip()) : Value.of(text);
    }

    private @Nullable Value choose(Vertex vertex, Entity.Stored stored) {
        if (depth == MOST_DEPTH) {
            throw new Unreadable("parameters are derived from each other too deeply: the limit is " + MOST_DEPTH);
        }
        depth++;
        Value value = stored.interpretation() == SWITCH ? switched(vertex, stored) : derived(vertex, stored.value());
        depth--;
        if (value == null && vertex.own().parameters().containsKey(stored.name())) {
            report.dropped(
                    vertex.path(),
                    stored.name() + ", which depends on other parameters in a way that could not be followed: "
                            + Report.brief(stored.value()));
        }
        return value;
    }

    private @Nullable Value switched(Vertex vertex, Entity.Stored stored) {
        String selector = stored.value().strip().replaceAll("[${}]", "");
        Vertex owner = vertex;
        while (owner != null && owner.holderOf(selector) == null) {
            owner = owner.parent;
        }
        Value choice = owner == null ? null : plain(owner, selector);
        if (owner != null && isDeclared(owner, selector)) {
            report.different(
                    vertex.path(),
                    stored.name() + " was a switch on " + selector
                            + ", and now has the value for that parameter's default");
        }
        return choice == null
                ? null
                : plain(vertex, stored.name() + ":" + choice.text().strip());
    }

    /** The first clause that applies: {@code value P GLOB RESULT}, {@code sameas P} or {@code default constant V}. */
    private @Nullable Value derived(Vertex vertex, String clauses) {
        Deque<String> words = WORD.matcher(clauses)
                .results()
                .map(word -> requireNonNullElse(word.group(1), word.group()))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Supplier<String> next = () -> requireNonNullElse(words.poll(), "");
        while (!words.isEmpty()) {
            String word = next.get();
            boolean applies = true;
            if (word.equals("value")) {
                Value tested = plain(vertex, next.get());
                String glob = next.get();
                applies = FilenameUtils.wildcardMatch(
                        tested == null ? "" : tested.text().strip(), glob);
                word = next.get();
            } else if (word.equals("default")) {
                word = next.get();
            } else if (!word.equals("sameas")) {
                return null;
            }
            String operand = word.equals("sameas") || word.equals("constant") ? next.get() : word;
            if (applies) {
                return word.equals("sameas") ? plain(vertex, operand) : Value.of(Wording.literal(operand));
            }
        }
        return null;
    }

    private @Nullable Value plain(Vertex vertex, String name) {
        Found found = find(new Key(vertex, name));
        return found == null ? null : found.value();
    }
}
