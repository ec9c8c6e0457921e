/** DML text, places in it, and the problems found there. */
@NullMarked
package headwater.dml.text;

import org.jspecify.annotations.NullMarked;
