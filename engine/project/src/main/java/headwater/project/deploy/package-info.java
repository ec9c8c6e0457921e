/** Deployment: scripts that hold a graph, and bundles that hold the engine too. */
@NullMarked
package headwater.project.deploy;

import org.jspecify.annotations.NullMarked;
