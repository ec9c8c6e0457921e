/** A record format that was worked out from a file, and what the user can settle about it. */
@NullMarked
package headwater.project.proposal;

import org.jspecify.annotations.NullMarked;
