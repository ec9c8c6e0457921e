package headwater.app.database;

import headwater.app.dialog.Dialogs;
import headwater.app.dialog.Explanations;
import headwater.app.document.GraphDocument;
import headwater.app.document.Services;
import headwater.app.document.TextDocument;
import headwater.graph.database.ConnectionFile;
import headwater.graph.database.Dbms;
import headwater.graph.parameters.Databases;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import headwater.project.tables.Explorer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A .dbc file as a form. Its edits are those of the file's text, whose comments it keeps. */
public final class ConnectionModel {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{(\\w+)}|\\$(\\w+)");

    /** How the last test went. */
    record Verdict(State state, String text) {
        static final Verdict NONE = new Verdict(State.UNTESTED, "");
    }

    enum State {
        UNTESTED,
        TESTING,
        PASSED,
        FAILED
    }

    private final TextDocument document;
    private final Services services;
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final Runnable onFilesChanged;
    private final ObservableValue<ConnectionFile> file;
    private final ObjectProperty<Verdict> verdict = new SimpleObjectProperty<>(Verdict.NONE);

    /** Only the latest test is reported, and only while the text is as it was. */
    private int tests;

    public ConnectionModel(
            TextDocument document,
            Services services,
            ObservableValue<@Nullable GraphDocument> graph,
            Runnable onFilesChanged) {
        this.document = document;
        this.services = services;
        this.graph = graph;
        this.onFilesChanged = onFilesChanged;
        file = document.text().map(ConnectionFile::new);
        document.text().subscribe((before, now) -> {
            tests++;
            verdict.set(Verdict.NONE);
        });
    }

    public static boolean suits(TextDocument document) {
        return !document.isPart() && document.file().name().endsWith(ConnectionFile.ENDING);
    }

    String title() {
        return document.title();
    }

    ObservableValue<ConnectionFile> file() {
        return file;
    }

    ObservableValue<Verdict> verdict() {
        return verdict;
    }

    @Nullable
    Dbms dbms() {
        return Dbms.named(file.getValue().get(ConnectionFile.DBMS));
    }

    /** A server's url is for those who need it, and is offered in the text. */
    boolean shows(String key) {
        Dbms dbms = dbms();
        return !file.getValue().get(key).isEmpty()
                || (dbms != null
                        && Databases.keysOf(dbms).contains(key)
                        && (dbms == Dbms.JDBC || !key.equals(ConnectionFile.URL)));
    }

    boolean spellsOutPassword() {
        String password = file.getValue().get(ConnectionFile.PASSWORD);
        return !password.isEmpty() && !REFERENCE.matcher(password).matches();
    }

    void set(String key, String value) {
        document.edit(key, file.getValue().with(key, value).text());
    }

    /** Drops what the new kind has no use for. A file's path is no name for a server's database, nor the reverse. */
    void choose(Dbms dbms) {
        Dbms old = dbms();
        if (dbms == old) {
            return;
        }
        ConnectionFile changed = file.getValue().with(ConnectionFile.DBMS, dbms.word());
        for (String key : ConnectionFile.KEYS) {
            boolean isOfOld = key.equals(ConnectionFile.URL) || old == Dbms.SQLITE || dbms == Dbms.SQLITE;
            if (!key.equals(ConnectionFile.DBMS)
                    && (!Databases.keysOf(dbms).contains(key) || (old != null && isOfOld))) {
                changed = changed.with(key, "");
            }
        }
        document.edit(new Object(), changed.text());
    }

    /** Asks for the password, and keeps it outside the file. */
    void askPassword() {
        Matcher reference = REFERENCE.matcher(file.getValue().get(ConnectionFile.PASSWORD));
        String stem = title().substring(0, title().length() - ConnectionFile.ENDING.length());
        String name = reference.matches()
                ? reference.group(reference.group(1) == null ? 2 : 1)
                : "DB_" + stem.toUpperCase(Locale.ROOT).replaceAll("\\W+", "_") + "_PASSWORD";
        String help = "It is kept as " + name + " in " + Sandbox.LOCAL_SETTINGS_FILE
                + ", which only you can read and which is not deployed.";
        services.dialogs()
                .ask(
                        "Password for " + title(),
                        "Keep",
                        List.of(new Dialogs.Question("Password", help, "", true)),
                        answers -> Optional.empty())
                .ifPresent(answers -> services.dialogs()
                        .tellIfFails(
                                "Could not keep the password",
                                services.background()
                                        .withFiles(() -> LocalSecrets.keep(
                                                document.file().sandbox(), name, answers.getOrDefault("Password", "")))
                                        .thenRun(() -> {
                                            set(ConnectionFile.PASSWORD, "${" + name + "}");
                                            verdict.set(Verdict.NONE);
                                            onFilesChanged.run();
                                        })));
    }

    /** Tries the text as it stands, saved or not. */
    void test() {
        int test = ++tests;
        String text = document.text().getValue();
        Surroundings surroundings = Surroundings.of(document.file().sandbox(), graph.getValue());
        verdict.set(new Verdict(State.TESTING, "Connecting…"));
        var unused = services.background()
                .scan(() -> {
                    Scope scope = surroundings.newScope();
                    try (Explorer explorer = new Explorer(Surroundings.explained(
                            scope, () -> Databases.read(scope, document.file().path(), text)))) {
                        return new Verdict(State.PASSED, explorer.test());
                    }
                })
                .exceptionally(failure -> new Verdict(State.FAILED, Explanations.of(failure)))
                .thenAccept(found -> {
                    if (test == tests) {
                        verdict.set(found);
                    }
                });
    }
}
