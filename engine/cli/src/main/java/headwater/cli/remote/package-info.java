/** Runs commands on another computer, through the system's ssh. */
@NullMarked
package headwater.cli.remote;

import org.jspecify.annotations.NullMarked;
