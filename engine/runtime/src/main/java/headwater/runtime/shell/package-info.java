/** Child processes. */
@NullMarked
package headwater.runtime.shell;

import org.jspecify.annotations.NullMarked;
