package headwater.app.data;

import headwater.app.background.Background;
import headwater.app.database.TableSource;
import headwater.app.dialog.Explanations;
import headwater.app.document.GraphDocument;
import headwater.app.theme.Figures;
import headwater.project.viewing.Page;
import headwater.project.viewing.Scan;
import headwater.project.viewing.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The records of the dataset or watcher that was last selected, or of the last preview. Nothing is read while the panel is out of sight. */
public final class DataModel {
    private static final Target NOTHING = new Target.Nothing();

    private final ObservableValue<@Nullable GraphDocument> graph;
    private final Background background;
    private final BooleanProperty inSight = new SimpleBooleanProperty();
    private final StringProperty title = new SimpleStringProperty("");
    private final StringProperty filter = new SimpleStringProperty("");
    private final StringProperty first = new SimpleStringProperty("1");
    private final IntegerProperty partitions = new SimpleIntegerProperty(1);
    private final IntegerProperty partition = new SimpleIntegerProperty(-1);
    private final BooleanProperty wantsStatistics = new SimpleBooleanProperty();
    private final ObjectProperty<Scan.Result> result = new SimpleObjectProperty<>(saying(NOTHING.excuse(), ""));
    private final StringProperty progress = new SimpleStringProperty("");
    private final ObservableList<String> details = FXCollections.observableArrayList();
    private final List<Long> earlierPages = new ArrayList<>();
    private AtomicBoolean isWanted = new AtomicBoolean();
    private Target target = NOTHING;
    private @Nullable Source subject;
    private Subscription previews = Subscription.EMPTY;
    private Sheet.@Nullable Row chosen;

    public DataModel(ObservableValue<@Nullable GraphDocument> graph, Background background) {
        this.graph = graph;
        this.background = background;
        graph.subscribe((before, now) -> {
            target = NOTHING;
            showSelection();
        });
        graph.flatMap(GraphDocument::selection).subscribe((before, now) -> pointAtSelection(false));
        graph.flatMap(document -> document.marks().all()).subscribe((before, now) -> pointAtSelection(false));
        graph.flatMap(document -> document.run().pause())
                .subscribe((before, now) -> follow(now != null && target instanceof Target.OfWatcher));
        graph.subscribe(document -> {
            previews.unsubscribe();
            previews = document == null
                    ? Subscription.EMPTY
                    : document.job().preview().state().subscribe((before, now) -> {
                        target = new Target.OfPreview(Objects.requireNonNull(now));
                        follow(true);
                    });
        });
        graph.flatMap(GraphDocument::findings).subscribe(findings -> follow(false));
        graph.flatMap(document -> document.run().running())
                .subscribe((before, running) -> follow(Boolean.FALSE.equals(running)));
        graph.flatMap(document -> document.setup().runOn()).subscribe((before, now) -> follow(false));
        inSight.subscribe((before, now) -> follow(true));
        partition.subscribe((before, now) -> fromTheStart());
        wantsStatistics.subscribe((before, now) -> fromTheStart());
    }

    /** Whether the selection has records to show, once its settings are right. */
    public static boolean isViewable(GraphDocument document) {
        return Target.selectedIn(document).isPresent();
    }

    /** Reads the selected dataset or watcher afresh. */
    public void showSelection() {
        pointAtSelection(true);
    }

    public void showTable(TableSource.Described table) {
        target = new Target.OfTable(new TableRecords(table));
        follow(true);
    }

    public BooleanProperty inSight() {
        return inSight;
    }

    /** What the records are of; empty while nothing is chosen. */
    ReadOnlyStringProperty title() {
        return title;
    }

    StringProperty filter() {
        return filter;
    }

    /** The number of the first record to look at, as it is typed. */
    StringProperty first() {
        return first;
    }

    IntegerProperty partitions() {
        return partitions;
    }

    /** From 0, or -1 for all. */
    IntegerProperty partition() {
        return partition;
    }

    BooleanProperty wantsStatistics() {
        return wantsStatistics;
    }

    ReadOnlyObjectProperty<Scan.Result> result() {
        return result;
    }

    /** How far a long scan has come; empty at other times. */
    ReadOnlyStringProperty progress() {
        return progress;
    }

    /** The chosen record in full. */
    ObservableList<String> details() {
        return details;
    }

    void fromTheStart() {
        earlierPages.clear();
        showFrom(1);
    }

    /** Goes to the record whose number has been typed. */
    void jump() {
        earlierPages.clear();
        load();
    }

    void nextPage() {
        long next = result.get().next();
        if (next > firstNumber()) {
            earlierPages.add(firstNumber());
            showFrom(next);
        }
    }

    void previousPage() {
        showFrom(
                earlierPages.isEmpty()
                        ? Math.max(1, firstNumber() - Page.RECORDS)
                        : earlierPages.remove(earlierPages.size() - 1));
    }

    /** Ends a long scan or preview, which then shows what it has found. */
    void stop() {
        isWanted.set(false);
        var unused = Optional.ofNullable(graph.getValue())
                .map(document -> document.job().preview().stop());
    }

    void choose(Sheet.@Nullable Row row) {
        chosen = row;
        if (row == null) {
            details.clear();
            return;
        }
        var unused = background
                .scan(row.details()::get)
                .exceptionally(failure -> List.of(Explanations.of(failure)))
                .thenAccept(lines -> {
                    if (row.equals(chosen)) {
                        details.setAll(lines);
                    }
                });
    }

    private void showFrom(long number) {
        first.set(Long.toString(number));
        load();
    }

    /** Zero if what is typed is no record's number. */
    private long firstNumber() {
        String digits = first.get().replace(",", "").strip();
        return digits.matches("[0-9]{1,18}") ? Long.parseLong(digits) : 0;
    }

    private void pointAtSelection(boolean readsAgain) {
        target = Optional.ofNullable(graph.getValue())
                .flatMap(Target::selectedIn)
                .orElse(target);
        follow(readsAgain);
    }

    private void follow(boolean readsAgain) {
        GraphDocument document = graph.getValue();
        Source table = target instanceof Target.OfTable chosenTable ? new Source.Here(chosenTable.rows()) : null;
        if (document == null ? table == null : !target.existsIn(document)) {
            target = NOTHING;
        }
        if ((document == null && table == null) || !inSight.get()) {
            subject = null;
            show(saying(NOTHING.excuse(), ""));
            return;
        }
        Source now = document == null ? table : target.source(document);
        boolean isAnother = !target.title().equals(title.get());
        if (now != null && now.equals(subject) && !isAnother && !readsAgain) {
            return;
        }
        // With no subject, the changes below read nothing.
        subject = null;
        title.set(target.title());
        int count = now == null ? 1 : now.partitions();
        if (isAnother || count != partitions.get()) {
            partition.set(-1);
            partitions.set(count);
        }
        if (isAnother) {
            filter.set("");
            wantsStatistics.set(false);
            fromTheStart();
        }
        subject = now;
        if (now == null || isAnother) {
            show(saying(now == null ? target.excuse() : "", ""));
        }
        if (target instanceof Target.OfPreview preview && preview.state().finish() == null) {
            progress.set(preview.excuse());
        }
        load();
    }

    private void load() {
        Source shown = subject;
        if (shown == null) {
            return;
        }
        if (firstNumber() < 1) {
            show(saying("", "Records are numbered from 1."));
            return;
        }
        Scan.Query query = new Scan.Query(partition.get(), firstNumber(), wantsStatistics.get());
        isWanted.set(false);
        AtomicBoolean wanted = new AtomicBoolean(true);
        isWanted = wanted;
        if (shown instanceof Source.OnHost there) {
            progress.set("Reading on " + there.host() + "…");
        }
        LongConsumer report = count -> background.window().execute(() -> {
            if (wanted.get()) {
                progress.set(Figures.count(count, "record") + " read…");
            }
        });
        var unused = background
                .scan(shown.scan(graph.getValue(), query, filter.get(), wanted::get, report))
                .exceptionally(failure -> saying("", Explanations.of(failure)))
                .thenAccept(found -> {
                    if (wanted == isWanted) {
                        show(found);
                    }
                });
    }

    /** Whatever is still being read is dropped. */
    private void show(Scan.Result found) {
        isWanted.set(false);
        isWanted = new AtomicBoolean();
        progress.set("");
        choose(null);
        result.set(found);
    }

    private static Scan.Result saying(String summary, String trouble) {
        return new Scan.Result(Sheet.EMPTY, 0, summary, trouble);
    }
}
