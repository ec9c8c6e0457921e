/** What a component's operator is written against. */
@NullMarked
package headwater.runtime.operator;

import org.jspecify.annotations.NullMarked;
