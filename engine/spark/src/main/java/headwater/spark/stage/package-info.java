/** A phase cut into stages, and what one task of a stage is given, does and reports. Nothing here knows Spark. */
@NullMarked
package headwater.spark.stage;

import org.jspecify.annotations.NullMarked;
