/** What differs between two graphs, and how two sets of changes to one come together. */
@NullMarked
package headwater.project.diff;

import org.jspecify.annotations.NullMarked;
