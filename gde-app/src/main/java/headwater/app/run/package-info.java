/** Runs a graph as a child process and follows its events. */
@NullMarked
package headwater.app.run;

import org.jspecify.annotations.NullMarked;
