/** Where held records live: budgets, pages and spill files. */
@NullMarked
package headwater.runtime.memory;

import org.jspecify.annotations.NullMarked;
