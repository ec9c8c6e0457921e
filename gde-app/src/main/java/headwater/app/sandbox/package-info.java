/** The tree of a sandbox's files. */
@NullMarked
package headwater.app.sandbox;

import org.jspecify.annotations.NullMarked;
