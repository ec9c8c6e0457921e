/** What every command is and shares. */
@NullMarked
package headwater.cli.command;

import org.jspecify.annotations.NullMarked;
