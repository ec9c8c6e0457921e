/** A cluster's files, through Hadoop's FileSystem. */
@NullMarked
package headwater.spark.hadoop;

import org.jspecify.annotations.NullMarked;
