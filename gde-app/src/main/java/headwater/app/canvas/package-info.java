/** The canvas: its view models, which hold every gesture, and the nodes that draw them. */
@NullMarked
package headwater.app.canvas;

import org.jspecify.annotations.NullMarked;
