/** Output files that appear whole or not at all. */
@NullMarked
package headwater.runtime.files;

import org.jspecify.annotations.NullMarked;
