/** Registers: the reusable objects in which values live while DML runs. */
@NullMarked
package headwater.dml.value;

import org.jspecify.annotations.NullMarked;
