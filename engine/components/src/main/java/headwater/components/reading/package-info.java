/** Turns the bytes of input files into batches of records. */
@NullMarked
package headwater.components.reading;

import org.jspecify.annotations.NullMarked;
