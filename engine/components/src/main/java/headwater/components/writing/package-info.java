/** Turns batches of records into the bytes of output files. */
@NullMarked
package headwater.components.writing;

import org.jspecify.annotations.NullMarked;
