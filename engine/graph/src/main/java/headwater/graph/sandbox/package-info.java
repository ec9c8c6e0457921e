/** The sandbox: its folders, and the parameters that its files define. */
@NullMarked
package headwater.graph.sandbox;

import org.jspecify.annotations.NullMarked;
