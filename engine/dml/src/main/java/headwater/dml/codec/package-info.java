/** How values lie in bytes: finding the boundaries of fields, reading them and writing them. */
@NullMarked
package headwater.dml.codec;

import org.jspecify.annotations.NullMarked;
