/** What a run reports about itself, and the JSON Lines that carry it to other programs. */
@NullMarked
package headwater.runtime.tracking;

import org.jspecify.annotations.NullMarked;
