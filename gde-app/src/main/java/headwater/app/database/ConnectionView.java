package headwater.app.database;

import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.graph.database.ConnectionFile;
import headwater.graph.database.Dbms;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The form of a .dbc file, with a button that tries it. */
public final class ConnectionView extends ScrollPane {
    private static final double WIDEST = 620;

    private final ConnectionModel model;
    private final Map<Dbms, ToggleButton> kinds = new EnumMap<>(Dbms.class);
    private final List<Row> rows = new ArrayList<>();
    private boolean showing;

    public ConnectionView(ConnectionModel model) {
        this.model = model;
        VBox form = Widgets.styled(
                new VBox(
                        new VBox(
                                3,
                                Widgets.label(model.title(), "heading"),
                                Widgets.paragraph(
                                        "A value may use parameters as $NAME. Graphs see the file as it is saved.",
                                        "caption")),
                        kindButtons()),
                "form");
        for (String key : List.of(
                ConnectionFile.NODES,
                ConnectionFile.NAME,
                ConnectionFile.URL,
                ConnectionFile.DRIVER_JAR,
                ConnectionFile.USER,
                ConnectionFile.PASSWORD)) {
            rows.add(new Row(key));
        }
        form.getChildren().addAll(rows);
        form.getChildren().add(testing());
        form.setMaxWidth(WIDEST);
        setContent(form);
        setFitToWidth(true);
        model.file().subscribe(this::show);
    }

    private Node kindButtons() {
        ToggleGroup group = new ToggleGroup();
        HBox buttons = Widgets.styled(new HBox(8), "framed", "segments");
        buttons.setMaxWidth(USE_PREF_SIZE);
        for (Dbms dbms : Dbms.values()) {
            ToggleButton button = new ToggleButton(dbms.title());
            button.setToggleGroup(group);
            button.setOnAction(event -> {
                model.choose(dbms);
                button.setSelected(true);
            });
            kinds.put(dbms, button);
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    private Node testing() {
        Button test = Widgets.styled(new Button("Test", Icons.symbol("connection")), "accent");
        test.setId("test-connection");
        test.setMinWidth(USE_PREF_SIZE);
        test.setOnAction(event -> model.test());
        Label outcome = Widgets.paragraph("");
        outcome.setId("connection-verdict");
        model.verdict().subscribe(verdict -> {
            outcome.setText(verdict.text());
            outcome.getStyleClass().removeAll("success", "danger", "muted");
            outcome.getStyleClass()
                    .add(
                            switch (verdict.state()) {
                                case PASSED -> "success";
                                case FAILED -> "danger";
                                case UNTESTED, TESTING -> "muted";
                            });
        });
        return Widgets.row(12, test, outcome);
    }

    private void show(ConnectionFile file) {
        showing = true;
        kinds.forEach((dbms, button) -> button.setSelected(dbms == model.dbms()));
        rows.forEach(row -> row.show(file));
        showing = false;
    }

    private record Wording(String title, String prompt, String help) {}

    private Wording wordingOf(String key) {
        return switch (key) {
            case ConnectionFile.NODES -> new Wording("Server", "host:port", "");
            case ConnectionFile.NAME ->
                model.dbms() == Dbms.SQLITE
                        ? new Wording("File", "$AI_SERIAL/main.db", "Run SQL makes it if it is missing.")
                        : new Wording("Database", "", "");
            case ConnectionFile.URL -> new Wording("URL", "jdbc:oracle:thin:@//host:1521/service", "");
            case ConnectionFile.DRIVER_JAR ->
                new Wording("Driver", "drivers/ojdbc11.jar", "Its jar, or several with commas between them.");
            case ConnectionFile.USER -> new Wording("User", "", "");
            default ->
                new Wording(
                        "Password",
                        "${A_PARAMETER}",
                        model.spellsOutPassword()
                                ? "Whoever gets this file gets the password. Keep it on this machine instead."
                                : "Name a parameter here, and give it its value in the environment or on this machine.");
        };
    }

    private final class Row extends VBox {
        private final String key;
        private final Label title = Widgets.label("", "strong");
        private final TextField box = Widgets.styled(new TextField(), "code");
        private final Label help = Widgets.paragraph("", "caption");

        Row(String key) {
            super(4);
            this.key = key;
            box.setId("connection-" + key);
            title.setLabelFor(box);
            box.textProperty().subscribe((before, text) -> {
                if (!showing) {
                    model.set(key, text.strip());
                }
            });
            getChildren().addAll(title, box, help);
            if (key.equals(ConnectionFile.PASSWORD)) {
                getChildren().add(Widgets.link("Keep a password on this machine…", model::askPassword));
            }
        }

        void show(ConnectionFile file) {
            Wording wording = wordingOf(key);
            title.setText(wording.title());
            box.setPromptText(wording.prompt());
            help.setText(wording.help());
            Widgets.show(this, model.shows(key) || box.isFocused());
            if (!box.getText().strip().equals(file.get(key))) {
                box.setText(file.get(key));
                box.end();
            }
        }
    }
}
