/** The gde command line: finds the command and turns its outcome into an exit status. */
@NullMarked
package headwater.cli;

import org.jspecify.annotations.NullMarked;
