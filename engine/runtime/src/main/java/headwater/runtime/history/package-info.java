/** What each run leaves behind: its status, parameters, counts, messages and rejects. */
@NullMarked
package headwater.runtime.history;

import org.jspecify.annotations.NullMarked;
