/** Deploying a graph, and running what was deployed. */
@NullMarked
package headwater.cli.deploy;

import org.jspecify.annotations.NullMarked;
