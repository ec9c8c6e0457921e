/** The syntax tree of DML, and the parser that builds it. */
@NullMarked
package headwater.dml.syntax;

import org.jspecify.annotations.NullMarked;
