/** Pages and statistics of a dataset's records, as View Data shows them. They are made where the data is. */
@NullMarked
package headwater.project.viewing;

import org.jspecify.annotations.NullMarked;
