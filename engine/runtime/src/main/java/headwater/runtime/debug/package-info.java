/** Looking into flows: watchers, breakpoints and the samples of a preview. */
@NullMarked
package headwater.runtime.debug;

import org.jspecify.annotations.NullMarked;
