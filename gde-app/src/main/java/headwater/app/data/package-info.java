/** View Data: the records of a dataset, a page at a time, and statistics of its fields. */
@NullMarked
package headwater.app.data;

import org.jspecify.annotations.NullMarked;
