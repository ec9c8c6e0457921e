/** The History tab: the past runs of a graph, and what each left behind. */
@NullMarked
package headwater.app.history;

import org.jspecify.annotations.NullMarked;
