/** The side of a run on Spark that holds the job. */
@NullMarked
package headwater.spark.driver;

import org.jspecify.annotations.NullMarked;
