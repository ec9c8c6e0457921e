/** The choice of where a graph runs: this computer, a host or a Spark master. */
@NullMarked
package headwater.app.places;

import org.jspecify.annotations.NullMarked;
