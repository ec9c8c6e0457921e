/** Built-ins that read and write DML itself: the text of types and keys. */
@NullMarked
package headwater.dml.metadata;

import org.jspecify.annotations.NullMarked;
