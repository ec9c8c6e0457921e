package headwater.editor.grid;

import headwater.dml.outline.Range;

/** Who holds the text that a grid shows. The grid changes nothing itself: it shows what it is given next. */
public interface GridOwner {
    /** Takes the whole text. Edits with an equal topic are the keystrokes of one cell, and make one step of undo. */
    void edit(Object topic, String text);

    /** Shows something that the grid cannot edit. */
    void showInText(Range range);

    /** Renames the field at an offset wherever it is used, suggesting a name unless that is empty. */
    void rename(int offset, String name);
}
