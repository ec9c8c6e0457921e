/** Turns COBOL copybooks into record formats. */
@NullMarked
package headwater.project.copybook;

import org.jspecify.annotations.NullMarked;
