/** The commands that run no graph. */
@NullMarked
package headwater.cli.tools;

import org.jspecify.annotations.NullMarked;
