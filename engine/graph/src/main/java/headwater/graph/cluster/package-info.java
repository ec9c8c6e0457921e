/** Names of files on a cluster's file systems, such as HDFS and S3. */
@NullMarked
package headwater.graph.cluster;

import org.jspecify.annotations.NullMarked;
