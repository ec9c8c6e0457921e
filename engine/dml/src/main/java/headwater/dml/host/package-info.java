/** What DML asks of the program around it, while checking and while running. */
@NullMarked
package headwater.dml.host;

import org.jspecify.annotations.NullMarked;
