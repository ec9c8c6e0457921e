/** The Lineage panel, which lights a field's path on the canvas. */
@NullMarked
package headwater.app.lineage;

import org.jspecify.annotations.NullMarked;
