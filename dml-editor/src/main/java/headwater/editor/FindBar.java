package headwater.editor;

import headwater.dml.outline.Range;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.fxmisc.richtext.CodeArea;

/** Find and replace, over the top of a page. */
final class FindBar extends HBox {
    private final CodeArea area;
    private final Supplier<String> text;
    private final TextField sought = Controls.styled(new TextField(), "dml-find");
    private final TextField replacement = Controls.styled(new TextField(), "dml-replace");
    private final ToggleButton wholeWords = Controls.styled(new ToggleButton("Word"), "dml-button");
    private final Label count = Controls.styled(new Label(), "dml-note", "dml-matches");

    /** @param rewrite replaces the whole text, as one edit */
    FindBar(CodeArea area, Supplier<String> text, Consumer<String> rewrite) {
        super(6);
        this.area = area;
        this.text = text;
        getStyleClass().add("dml-bar");
        sought.setPromptText("Find");
        replacement.setPromptText("Replace with");
        wholeWords.setTooltip(new Tooltip("Whole words only"));
        wholeWords.setFocusTraversable(false);
        wholeWords.setMinWidth(USE_PREF_SIZE);
        count.setMinWidth(64);
        Region gap = new Region();
        setHgrow(gap, Priority.ALWAYS);
        getChildren()
                .addAll(
                        sought,
                        wholeWords,
                        Controls.button("arrow-up", "", "Previous (Shift+Enter)", () -> step(false)),
                        Controls.button("arrow-down", "", "Next (Enter)", () -> step(true)),
                        count,
                        replacement,
                        Controls.button("find-replace", "Replace", "Replace this one (Enter)", this::replace),
                        Controls.button("check-all", "All", "Replace them all", () -> {
                            rewrite.accept(search().allReplaced(replacement.getText()));
                            recount();
                        }),
                        gap,
                        Controls.button("close", "", "Close (Escape)", this::close));
        sought.textProperty()
                .subscribe((before, now) -> select(area.getSelection().getStart(), 0));
        wholeWords
                .selectedProperty()
                .subscribe((before, now) -> select(area.getSelection().getStart(), 0));
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        managedProperty().bind(visibleProperty());
        setVisible(false);
    }

    void open(boolean toReplace) {
        String selected = area.getSelectedText();
        setVisible(true);
        if (!selected.isEmpty() && !selected.contains("\n")) {
            sought.setText(selected);
        }
        TextField first = toReplace && !sought.getText().isEmpty() ? replacement : sought;
        first.requestFocus();
        first.selectAll();
        recount();
    }

    void close() {
        setVisible(false);
        area.requestFocus();
    }

    void step(boolean forwards) {
        IndexRange selection = area.getSelection();
        select(forwards ? selection.getEnd() : selection.getStart(), forwards ? 0 : -1);
    }

    void recount() {
        if (isVisible()) {
            List<Range> matches = search().matches();
            int position = matches.indexOf(selection());
            count.setText(
                    sought.getText().isEmpty()
                            ? ""
                            : matches.isEmpty()
                                    ? "No match"
                                    : position < 0
                                            ? matches.size() + " found"
                                            : (position + 1) + " of " + matches.size());
        }
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            close();
        } else if (event.getCode() == KeyCode.ENTER && replacement.isFocused()) {
            replace();
        } else if (event.getCode() == KeyCode.ENTER) {
            step(!event.isShiftDown());
        } else {
            return;
        }
        event.consume();
    }

    private void replace() {
        if (search().matches().contains(selection())) {
            area.replaceSelection(replacement.getText());
        }
        step(true);
    }

    private void select(int offset, int shift) {
        Search search = search();
        if (!search.matches().isEmpty()) {
            Range match = search.matches()
                    .get(Math.floorMod(
                            search.firstFrom(offset) + shift, search.matches().size()));
            area.selectRange(match.from(), match.to());
            area.requestFollowCaret();
        }
        recount();
    }

    private Range selection() {
        return new Range(area.getSelection().getStart(), area.getSelection().getEnd());
    }

    private Search search() {
        return Search.of(text.get(), sought.getText(), wholeWords.isSelected());
    }
}
