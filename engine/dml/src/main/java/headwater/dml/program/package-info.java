/** Checked programs, and how to run them record by record. */
@NullMarked
package headwater.dml.program;

import org.jspecify.annotations.NullMarked;
