/** The window as a whole: its tabs, actions, and the layout of its panels. */
@NullMarked
package headwater.app.workbench;

import org.jspecify.annotations.NullMarked;
