/** DML text as rows that a grid can show, and the smallest edits that change them. */
@NullMarked
package headwater.dml.outline;

import org.jspecify.annotations.NullMarked;
