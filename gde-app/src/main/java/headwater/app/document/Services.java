package headwater.app.document;

import headwater.app.background.Background;
import headwater.app.check.Catalogs;
import headwater.app.dialog.Dialogs;
import java.util.List;

/**
 * What the whole workbench shares.
 *
 * @param gde the words that start the command line in another process
 */
public record Services(Catalogs catalogs, Background background, Dialogs dialogs, List<String> gde) {}
