/** The commands that look at jobs, stop them and roll them back. */
@NullMarked
package headwater.cli.jobs;

import org.jspecify.annotations.NullMarked;
