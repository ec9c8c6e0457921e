package headwater.app.document;

import headwater.app.check.Setting;
import headwater.app.check.Spot;

/** Takes the user to things, opening tabs as needed. */
public interface Navigator {

    /** Opens the editor that can mend what is at a spot of a graph. */
    void goTo(GraphDocument graph, Spot spot);

    /** Opens a setting's text in a tab, whether it is embedded or in a file. */
    void openEditor(GraphDocument graph, Setting setting);

    /** Says that a file has been written, which other documents may use. */
    void filesChanged();
}
