/** A sandbox's git repository. Nothing here discards work that is not checked in, or touches a file outside the sandbox. */
@NullMarked
package headwater.project.versions;

import org.jspecify.annotations.NullMarked;
