/** The workbench's entry point. */
@NullMarked
package headwater.app;

import org.jspecify.annotations.NullMarked;
