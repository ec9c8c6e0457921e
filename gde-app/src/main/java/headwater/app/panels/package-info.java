/** The panels under the canvas: Problems, Tracking and Output, and the card that reports a failure. */
@NullMarked
package headwater.app.panels;

import org.jspecify.annotations.NullMarked;
