package headwater.app.document;

import headwater.app.check.Setting;
import headwater.app.check.Spot;

/** Takes the user to things, opening tabs as needed. */
public interface Navigator {

    /** Opens the editor that can mend what is at a spot of a graph. */
    void goTo(GraphDocument graph, Spot spot);

    /** Opens the file that a spot is in, with the caret there. */
    void goToFile(Spot spot);

    /** Opens a setting's text in a tab, whether it is embedded or in a file. */
    void openEditor(GraphDocument graph, Setting setting);

    /** Brings forward the tab of a graph, or of an embedded subgraph, opening it if need be. */
    void enter(GraphDocument graph);

    /** Shows the records that a component rejected, by the whole job's label for it. */
    void showRejects(String component);

    /** Says that a file has been written, which other documents may use. */
    void filesChanged();
}
