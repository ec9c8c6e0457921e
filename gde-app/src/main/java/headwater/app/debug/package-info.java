/** Watchers and breakpoints on flows, and the record at which a run is paused. */
@NullMarked
package headwater.app.debug;

import org.jspecify.annotations.NullMarked;
