/** The benchmark: the same jobs on gde and on DuckDB. */
@NullMarked
package headwater.bench;

import org.jspecify.annotations.NullMarked;
