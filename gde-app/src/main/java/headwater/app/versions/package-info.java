/** The sandbox's repository in the window: checking in and out, a file's versions, and what has changed. */
@NullMarked
package headwater.app.versions;

import org.jspecify.annotations.NullMarked;
