/** The command that runs a graph, and how it reports. */
@NullMarked
package headwater.cli.run;

import org.jspecify.annotations.NullMarked;
