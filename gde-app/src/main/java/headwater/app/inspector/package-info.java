/** The inspector: a form for the selection, derived from its component's declaration. */
@NullMarked
package headwater.app.inspector;

import org.jspecify.annotations.NullMarked;
