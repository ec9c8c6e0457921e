/** The commands that look into data files. */
@NullMarked
package headwater.cli.files;

import org.jspecify.annotations.NullMarked;
