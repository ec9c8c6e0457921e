/** How a Transformer runs its stages, loops and queue of saved records. */
@NullMarked
package headwater.components.staging;

import org.jspecify.annotations.NullMarked;
