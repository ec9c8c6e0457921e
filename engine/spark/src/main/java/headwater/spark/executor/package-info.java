/** What Spark runs on its executors. */
@NullMarked
package headwater.spark.executor;

import org.jspecify.annotations.NullMarked;
