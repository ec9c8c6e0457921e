/** Between records and rows. Rows travel as text in the format of PostgreSQL's COPY, whatever their database. */
@NullMarked
package headwater.components.rows;

import org.jspecify.annotations.NullMarked;
