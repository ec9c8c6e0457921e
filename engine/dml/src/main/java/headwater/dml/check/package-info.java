/** The checker: from syntax to types and typed trees, or to a diagnostic with its place. */
@NullMarked
package headwater.dml.check;

import org.jspecify.annotations.NullMarked;
