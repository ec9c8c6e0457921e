/** Checked DML: a small tree in which every name is resolved and every conversion written out. */
@NullMarked
package headwater.dml.typed;

import org.jspecify.annotations.NullMarked;
