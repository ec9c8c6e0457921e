/** The command that runs graph tests, and saves new ones. */
@NullMarked
package headwater.cli.testing;

import org.jspecify.annotations.NullMarked;
