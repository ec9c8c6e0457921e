package headwater.app.places;

import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.app.run.RunOn;
import headwater.cli.remote.Host;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Where the current graph runs, and the places that were chosen lately. A graph always opens on this computer. */
public final class RunOnModel {
    private static final int MOST_KEPT = 8;

    private final Dialogs dialogs;
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObservableValue<RunOn> active;
    private final ObservableList<RunOn> recent = FXCollections.observableArrayList();
    private final Consumer<String> keep;

    /** @param kept the text that {@code keep} was last given */
    public RunOnModel(
            Dialogs dialogs, ObservableValue<@Nullable GraphDocument> graph, String kept, Consumer<String> keep) {
        this.dialogs = dialogs;
        this.graph = graph;
        this.keep = keep;
        active = graph.flatMap(document -> document.setup().runOn()).orElse(RunOn.HERE);
        for (String line : kept.lines().toList()) {
            for (RunOn.Kind kind : RunOn.Kind.values()) {
                if (line.startsWith(kind + " ")) {
                    recent.add(new RunOn(kind, line.substring(line.indexOf(' ') + 1)));
                }
            }
        }
    }

    public ObservableValue<RunOn> active() {
        return active;
    }

    /** The latest first. */
    ObservableList<RunOn> recent() {
        return recent;
    }

    public void choose(RunOn place) {
        Optional.ofNullable(graph.getValue())
                .ifPresent(document -> document.setup().runOn().set(place));
        if (!place.equals(RunOn.HERE)) {
            recent.setAll(Stream.concat(Stream.of(place), recent.stream())
                    .distinct()
                    .limit(MOST_KEPT)
                    .toList());
            keep.accept(
                    recent.stream().map(each -> each.kind() + " " + each.name()).collect(Collectors.joining("\n")));
        }
    }

    public void askForHost() {
        ask(
                RunOn.Kind.HOST,
                "Run on a host",
                "Host",
                "as you give it to ssh, which must log in without asking",
                name -> Host.isName(name) ? Optional.empty() : Optional.of("Give " + Host.WANTED + "."));
    }

    public void askForMaster() {
        ask(
                RunOn.Kind.SPARK,
                "Run on Spark",
                "Master",
                "such as local[2] or spark://master:7077",
                name -> name.matches("[a-z]\\S*")
                        ? Optional.empty()
                        : Optional.of("Name the master as spark-submit takes it."));
    }

    private void ask(
            RunOn.Kind kind, String title, String what, String help, Function<String, Optional<String>> objection) {
        String latest = recent.stream()
                .filter(place -> place.kind() == kind)
                .map(RunOn::name)
                .findFirst()
                .orElse("");
        dialogs.askOne(title, "Choose", new Dialogs.Question(what, help, latest, false), objection)
                .ifPresent(name -> choose(new RunOn(kind, name)));
    }
}
