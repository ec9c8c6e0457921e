package headwater.editor.grid;

import static java.util.Objects.requireNonNull;

import headwater.dml.assist.Analysis;
import headwater.dml.assist.FieldPaths;
import headwater.dml.outline.Range;
import headwater.dml.outline.RuleOutline;
import headwater.dml.outline.RuleOutline.Column;
import headwater.dml.outline.RuleOutline.Row;
import headwater.dml.outline.RuleOutline.Rule;
import headwater.dml.outline.Tokens;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.editor.Controls;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableRow;
import javafx.scene.input.MouseDragEvent;
import org.jspecify.annotations.Nullable;

/** One function of a transform: its inputs, its rules and its outputs. Dragging an input makes or extends a rule. */
public final class RulesGrid extends Grid {
    private static final PseudoClass TARGETED = PseudoClass.getPseudoClass("targeted");

    private final GridOwner owner;
    private final CellTable<Row> table;
    private final ComboBox<String> functions = Controls.styled(new ComboBox<>(), "dml-functions");
    private final FieldList inputs = new FieldList("Inputs", this::mapToNamesake, this::makeDraggable);
    private final FieldList outputs = new FieldList(
            "Outputs",
            this::editRuleFor,
            cell -> acceptDrops(cell, input -> {
                if (!cell.isEmpty()) {
                    map(input.path(), cell.getItem());
                }
            }));
    private RuleOutline outline = new RuleOutline(new Tokens(""));
    private RuleOutline.@Nullable Body function;
    private Analysis analysis = Analysis.NONE;
    private Set<String> assigned = Set.of();
    private boolean hasChosen;
    private boolean reading;

    public RulesGrid(GridOwner owner) {
        this.owner = owner;
        table = new CellTable<>(
                owner,
                new Rules(),
                List.of(
                        column("Output", 150, Column.TARGET),
                        column("Priority", 60, Column.PRIORITY),
                        column("Expression", 400, Column.VALUE)));
        table.setPlaceholder(new Label("No rules. Drag an input to an output, or add the default rules."));
        table.setRowFactory(same -> {
            TableRow<Row> row = new TableRow<>();
            acceptDrops(row, input -> dropOn(row.getItem(), input));
            return row;
        });
        acceptDrops(table, this::mapToNamesake);
        functions.managedProperty().bind(functions.visibleProperty());
        functions.setFocusTraversable(false);
        functions.valueProperty().subscribe((before, now) -> {
            if (!reading) {
                hasChosen = true;
                table.close();
                table.reread();
            }
        });
        SplitPane panes = Controls.styled(new SplitPane(inputs, table, outputs), "dml-panes");
        panes.setDividerPositions(0.23, 0.77);
        layOut(
                panes,
                List.of(
                        functions,
                        Controls.button("plus", "Rule", "Add a rule (Insert)", this::add),
                        Controls.button(
                                "auto-fix",
                                "Add Default Rules",
                                "Give each output that has no rule the input of the same name",
                                this::addDefaults)),
                this::add,
                this::remove,
                this::move);
    }

    @Override
    CellTable<?> table() {
        return table;
    }

    @Override
    public void setAnalysis(Analysis newAnalysis) {
        super.setAnalysis(newAnalysis);
        // While the text is too broken to check, the fields stay as they were.
        if (function == null
                || newAnalysis.signature(function.name()).isPresent()
                || analysis.signature(function.name()).isEmpty()) {
            analysis = newAnalysis;
        }
        if (!hasChosen && function != null && !function.name().equals(mainFunction())) {
            table.reread();
        }
        showFields();
    }

    /** Renames the field that the selected rule gives a value to. */
    @Override
    public void rename() {
        Row row = table.selected();
        if (row != null && row.isRule()) {
            owner.rename(row.target().to(), "");
        }
    }

    private void add() {
        Row after = table.selected();
        String target = outputs.list.getItems().stream()
                .filter(output -> !output.holdsFields() && !output.isIn(assigned))
                .map(FieldPaths.Entry::path)
                .findFirst()
                .orElse(null);
        if (addRules(
                after, List.of(new Rule(target != null ? target : function == null ? "" : function.output(), "")))) {
            table.open(table.selectedIndex(), target == null ? 0 : 2, "");
        }
    }

    private void addDefaults() {
        table.close();
        List<Rule> rules = FieldPaths.defaultRules(inputs.list.getItems(), outputs.list.getItems(), assigned);
        if (rules.isEmpty()) {
            table.complaint.set("No output without a rule has an input of the same name.");
        } else {
            addRules(null, rules);
        }
    }

    private boolean addRules(@Nullable Row after, List<Rule> rules) {
        RuleOutline.Body body = function;
        return body != null && table.apply(() -> outline.add(body, after, rules));
    }

    private void remove() {
        Row row = table.selected();
        if (row != null) {
            table.apply(() -> outline.remove(row));
        }
    }

    private void move(boolean down) {
        Row row = table.selected();
        RuleOutline.Body body = function;
        int index = table.selectedIndex();
        if (row != null && body != null && table.apply(() -> outline.move(body, row, down))) {
            table.select(Math.max(0, Math.min(body.rows().size() - 1, index + (down ? 1 : -1))), 0);
        }
    }

    private void editRuleFor(FieldPaths.Entry output) {
        table.close();
        Optional<Row> rule = ruleFor(output.path());
        if (rule.isPresent()) {
            table.open(table.getItems().indexOf(rule.get()), 2, "");
        } else if (addRules(null, List.of(new Rule(output.path() + (output.holdsFields() ? ".*" : ""), "")))) {
            table.open(table.selectedIndex(), 2, "");
        }
    }

    private void mapToNamesake(FieldPaths.Entry input) {
        outputs.list.getItems().stream()
                .filter(output -> output.withoutVariable().equals(input.withoutVariable()))
                .findFirst()
                .ifPresentOrElse(
                        output -> map(input.path(), output),
                        () -> table.complaint.set("No output is named like " + input.path() + "; drag it to one."));
    }

    /** Takes the place of a rule that only copies. Any other rule stays, and this one is tried after it. */
    private void map(String input, FieldPaths.Entry output) {
        table.close();
        String all = output.holdsFields() ? ".*" : "";
        ruleFor(output.path() + all)
                .filter(rule -> !output.holdsFields()
                        && outline.cell(rule, Column.VALUE).matches("[\\p{L}\\p{N}_.]*"))
                .ifPresentOrElse(
                        rule -> setValue(rule, input),
                        () -> addRules(null, List.of(new Rule(output.path() + all, input + all))));
    }

    private void dropOn(@Nullable Row row, FieldPaths.Entry input) {
        if (row == null || !row.isRule()) {
            mapToNamesake(input);
        } else {
            setValue(row, outline.cell(row, Column.VALUE) + " " + input.path());
        }
    }

    private void setValue(Row row, String value) {
        int index = table.getItems().indexOf(row);
        if (table.apply(() -> outline.set(row, Column.VALUE, value))) {
            table.select(index, 2);
        }
    }

    private Optional<Row> ruleFor(String target) {
        return table.getItems().stream()
                .filter(row -> outline.cell(row, Column.TARGET).equals(target))
                .findFirst();
    }

    private void makeDraggable(ListCell<FieldPaths.Entry> cell) {
        cell.setOnDragDetected(event -> {
            if (!cell.isEmpty()) {
                table.close();
                inputs.list.getSelectionModel().select(cell.getIndex());
                cell.startFullDrag();
            }
        });
    }

    private void acceptDrops(Node target, Consumer<FieldPaths.Entry> drop) {
        target.addEventHandler(MouseDragEvent.ANY, event -> {
            if (event.getGestureSource() instanceof ListCell<?> source
                    && source.getItem() instanceof FieldPaths.Entry input) {
                if (event.getEventType() == MouseDragEvent.MOUSE_DRAG_RELEASED) {
                    event.consume();
                    target.pseudoClassStateChanged(TARGETED, false);
                    drop.accept(input);
                } else if (event.getEventType() == MouseDragEvent.MOUSE_DRAG_ENTERED
                        || event.getEventType() == MouseDragEvent.MOUSE_DRAG_EXITED) {
                    target.pseudoClassStateChanged(TARGETED, event.getEventType() == MouseDragEvent.MOUSE_DRAG_ENTERED);
                }
            }
        });
    }

    private void showFields() {
        Optional<Analysis.Signature> signature =
                Optional.ofNullable(function).flatMap(body -> analysis.signature(body.name()));
        assigned = new HashSet<>(function == null ? Set.of() : analysis.assigned(function.name()));
        table.getItems().stream()
                .filter(row -> !row.value().isEmpty())
                .forEach(row -> assigned.add(outline.cell(row, Column.TARGET)));
        Set<Field> used = analysis.fieldsRead();
        inputs.show(
                FieldPaths.of(signature.map(Analysis.Signature::parameters).orElse(Map.of())),
                input -> used.contains(input.field()) ? FieldList.State.USED : FieldList.State.PLAIN);
        outputs.show(
                FieldPaths.of(signature
                        .filter(known -> known.result() != null)
                        .map(known -> Map.of(known.output(), requireNonNull(known.result())))
                        .orElse(Map.of())),
                output -> output.holdsFields()
                        ? FieldList.State.PLAIN
                        : output.isIn(assigned)
                                ? FieldList.State.ASSIGNED
                                : output.isOptional() ? FieldList.State.DEFAULTED : FieldList.State.MISSING);
    }

    /** The last function that makes a record, which is seldom a helper. */
    private @Nullable String mainFunction() {
        List<String> names =
                outline.functions().stream().map(RuleOutline.Body::name).toList();
        return names.stream()
                .filter(name -> analysis.signature(name)
                        .filter(known -> known.result() instanceof RecordType)
                        .isPresent())
                .reduce((earlier, later) -> later)
                .orElse(names.isEmpty() ? null : names.get(names.size() - 1));
    }

    private GridColumn<Row> column(String title, double width, Column column) {
        return new GridColumn<>(
                title,
                width,
                row -> outline.cell(row, column),
                row -> row.isRule() || column != Column.TARGET
                        ? new GridColumn.Look(outline.cell(row, column), false)
                        : new GridColumn.Look("statement", true),
                row -> row.isRule() ? typed -> outline.set(row, column, typed) : null,
                switch (column) {
                    case TARGET -> GridColumn.Content.TARGET;
                    case PRIORITY -> GridColumn.Content.WORDS;
                    case VALUE -> GridColumn.Content.EXPRESSION;
                },
                List.of());
    }

    private final class Rules implements CellTable.Rows<Row> {
        @Override
        public List<Row> read(String text) {
            if (!text.equals(outline.text())) {
                outline = new RuleOutline(new Tokens(text));
            }
            List<String> names =
                    outline.functions().stream().map(RuleOutline.Body::name).toList();
            String chosen = hasChosen && names.contains(functions.getValue()) ? functions.getValue() : mainFunction();
            reading = true;
            if (!names.equals(functions.getItems())) {
                functions.getItems().setAll(names);
            }
            functions.setValue(chosen);
            functions.setVisible(names.size() > 1);
            reading = false;
            function = chosen == null ? null : outline.functions().get(names.indexOf(chosen));
            table.setFunction(Objects.requireNonNullElse(chosen, ""));
            return function == null ? List.of() : function.rows();
        }

        @Override
        public void shown() {
            showFields();
        }

        @Override
        public Range extent(Row row) {
            return row.whole();
        }
    }
}
