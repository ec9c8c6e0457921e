/** The operators, conversions and built-in functions that compiled DML calls. */
@NullMarked
package headwater.dml.function;

import org.jspecify.annotations.NullMarked;
