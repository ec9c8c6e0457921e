/** The commands for a sandbox's repository, and for what has changed. */
@NullMarked
package headwater.cli.versions;

import org.jspecify.annotations.NullMarked;
