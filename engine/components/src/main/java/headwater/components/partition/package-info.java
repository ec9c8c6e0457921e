/** Components that share records among flows and partitions. */
@NullMarked
package headwater.components.partition;

import org.jspecify.annotations.NullMarked;
