/** The way in to DML: formats, keys, transforms and expressions, from text. */
@NullMarked
package headwater.dml;

import org.jspecify.annotations.NullMarked;
