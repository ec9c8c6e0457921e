/** The command that looks into a database. */
@NullMarked
package headwater.cli.databases;

import org.jspecify.annotations.NullMarked;
