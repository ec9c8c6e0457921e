package headwater.editor;

import headwater.dml.syntax.Lexeme;
import java.util.List;
import java.util.regex.Pattern;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;

/** Highlighted DML on one line. It keeps its nodes from one text to the next, so that a grid scrolls cheaply. */
public final class CodeLine extends HBox {
    private static final int LONGEST = 300;
    private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");

    private String shown = "";

    public CodeLine() {
        getStyleClass().add("dml-code");
        setAlignment(Pos.BASELINE_LEFT);
        setMaxHeight(USE_PREF_SIZE);
    }

    /** Shows code or, if it is a remark, plain words. */
    public void show(String dml, boolean isRemark) {
        String key = (isRemark ? "/" : " ") + dml;
        if (key.equals(shown)) {
            return;
        }
        shown = key;
        String text = LINE_BREAK
                .matcher(dml.substring(0, Math.min(LONGEST, dml.length())))
                .replaceAll(" ");
        List<Lexeme> words = isRemark ? List.of(new Lexeme(Lexeme.Kind.COMMENT, 0, text.length())) : Lexeme.split(text);
        while (getChildren().size() < words.size()) {
            getChildren().add(Controls.styled(new Text(), "dml-word", "dml-name"));
        }
        int copied = 0;
        for (int index = 0; index < getChildren().size(); index++) {
            Text node = (Text) getChildren().get(index);
            int end = index < words.size() ? words.get(index).end() : copied;
            node.setText(text.substring(copied, end));
            copied = end;
            if (index < words.size() && !node.getStyleClass().containsAll(Colouring.styleOf(words.get(index)))) {
                node.getStyleClass().set(1, Colouring.styleOf(words.get(index)).get(0));
            }
        }
    }
}
