/** Reads a deployed Korn shell script, without running any of it. */
@NullMarked
package headwater.project.importing.ksh;

import org.jspecify.annotations.NullMarked;
