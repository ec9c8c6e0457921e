/** What an editor knows of a text: mistakes, names, completions, help and layout. */
@NullMarked
package headwater.dml.assist;

import org.jspecify.annotations.NullMarked;
