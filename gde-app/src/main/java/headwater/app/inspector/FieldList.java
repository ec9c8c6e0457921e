package headwater.app.inspector;

import headwater.app.check.Setting;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.layout.VBox;

/** A column of fields that keeps the rows of those that stay. */
final class FieldList extends VBox {
    private final InspectorModel model;
    private final boolean explains;
    private final Map<List<?>, FieldRow> rows = new LinkedHashMap<>();

    FieldList(InspectorModel model, boolean explains) {
        super(12);
        this.explains = explains;
        this.model = model;
    }

    void show(List<FormField> fields) {
        Set<List<?>> wanted = fields.stream().map(FieldList::identity).collect(Collectors.toSet());
        Map<List<?>, FieldRow> gone = new HashMap<>(rows);
        gone.keySet().removeAll(wanted);
        rows.keySet().retainAll(wanted);
        getChildren().removeAll(gone.values());
        Platform.runLater(() -> gone.values().forEach(FieldRow::dispose));
        for (int index = 0; index < fields.size(); index++) {
            FormField field = fields.get(index);
            FieldRow row = rows.get(identity(field));
            if (row == null) {
                row = new FieldRow(model, field, explains);
                rows.put(identity(field), row);
                getChildren().add(index, row);
            }
            row.show(field);
        }
    }

    Optional<FieldRow> row(Setting setting) {
        return rows.entrySet().stream()
                .filter(entry -> entry.getKey().contains(setting))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static List<?> identity(FormField field) {
        return Arrays.asList(field.setting(), field.kind());
    }
}
