/** The types of DML, which also say how values lie in bytes, and keys over them. */
@NullMarked
package headwater.dml.type;

import org.jspecify.annotations.NullMarked;
