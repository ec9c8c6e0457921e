/** Records made from nothing: seeds, random values that fit a format, and Generate Records' options. */
@NullMarked
package headwater.components.generating;

import org.jspecify.annotations.NullMarked;
