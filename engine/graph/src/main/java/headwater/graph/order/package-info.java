/** What is known, before a run, of the order and partitioning of the records in a flow. */
@NullMarked
package headwater.graph.order;

import org.jspecify.annotations.NullMarked;
