/** The command that imports Ab Initio's files. */
@NullMarked
package headwater.cli.importing;

import org.jspecify.annotations.NullMarked;
