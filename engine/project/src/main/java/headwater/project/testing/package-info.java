/** Graph tests: their files, their runs apart from all real data, and their making from a run. */
@NullMarked
package headwater.project.testing;

import org.jspecify.annotations.NullMarked;
