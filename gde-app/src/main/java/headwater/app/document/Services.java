package headwater.app.document;

import headwater.app.background.Background;
import headwater.app.dialog.Dialogs;
import headwater.graph.component.Catalog;
import java.util.List;

/**
 * What the whole workbench shares.
 *
 * @param gde the words that start the command line in another process
 */
public record Services(Catalog catalog, Background background, Dialogs dialogs, List<String> gde) {}
