/** What surrounds the DML editors: live results, the views of a tab, and renaming a field. */
@NullMarked
package headwater.app.editing;

import org.jspecify.annotations.NullMarked;
