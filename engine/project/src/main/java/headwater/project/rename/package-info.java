/** Renaming a field through the graphs and files of a sandbox. */
@NullMarked
package headwater.project.rename;

import org.jspecify.annotations.NullMarked;
