/** What a database holds: its tables, their record formats and their first rows. */
@NullMarked
package headwater.project.tables;

import org.jspecify.annotations.NullMarked;
