package headwater.app.inspector;

import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.app.document.NewFiles;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The parameters that a graph declares, and their edits. */
final class GraphParametersModel {
    private final GraphDocument document;

    GraphParametersModel(GraphDocument document) {
        this.document = document;
    }

    Map<String, GraphParameter> parameters() {
        return document.graph().parameters();
    }

    /** What a parameter comes to, where that is not simply its default. */
    String resolved(String name) {
        Value written = Optional.ofNullable(parameters().get(name))
                .map(GraphParameter::defaultValue)
                .orElse(null);
        return document.findings()
                .get()
                .graphParameter(name)
                .filter(text -> written == null || !text.equals(written.text()))
                .map(text -> "= " + text.lines().findFirst().orElse(""))
                .orElse("");
    }

    /** Asks for a name and declares it. */
    Optional<String> add() {
        Optional<String> answer = document.services()
                .dialogs()
                .askOne("New graph parameter", "Add", new Dialogs.Question("Name", "", "", false), this::objection);
        answer.ifPresent(name -> document.edit(graph -> graph.declare(name, GraphParameter.of(null, ""))));
        return answer;
    }

    void remove(String name) {
        document.edit(graph -> graph.declare(name, null));
    }

    /** Without a default, the parameter is asked for at each run. */
    void typeDefault(String name, String text) {
        change(
                name,
                "default",
                old -> old.withDefault(
                        text.isEmpty()
                                ? null
                                : old.defaultValue() instanceof Value.File ? Value.file(text) : Value.of(text)));
    }

    void typeDescription(String name, String text) {
        change(
                name,
                "description",
                old -> new GraphParameter(
                        old.defaultValue(), text, old.type(), old.choices(), old.constant(), old.secret()));
    }

    void setType(String name, GraphParameter.Type type) {
        change(
                name,
                "type",
                old -> new GraphParameter(
                        old.defaultValue(),
                        old.description(),
                        type,
                        type == GraphParameter.Type.CHOICE ? old.choices() : List.of(),
                        old.constant(),
                        old.secret()));
    }

    void typeChoices(String name, String text) {
        change(
                name,
                "choices",
                old -> new GraphParameter(
                        old.defaultValue(),
                        old.description(),
                        old.type(),
                        choices(text),
                        old.constant(),
                        old.secret()));
    }

    void setSecret(String name, boolean secret) {
        change(
                name,
                "secret",
                old -> new GraphParameter(
                        old.defaultValue(), old.description(), old.type(), old.choices(), old.constant(), secret));
    }

    /** The choices in a list with commas. */
    static List<String> choices(String text) {
        return Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .filter(choice -> !choice.isEmpty())
                .toList();
    }

    private void change(String name, String aspect, UnaryOperator<GraphParameter> change) {
        GraphParameter old = parameters().get(name);
        if (old != null) {
            document.edit(List.of(name, aspect), graph -> graph.declare(name, change.apply(old)));
        }
    }

    private Optional<String> objection(String name) {
        return NewFiles.objectionToParameter(name, parameters().keySet());
    }
}
