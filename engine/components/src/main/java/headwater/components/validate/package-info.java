/** Components that make test data, and that check records and flows. */
@NullMarked
package headwater.components.validate;

import org.jspecify.annotations.NullMarked;
