/** The component library, in a package for each category of the organizer. */
@NullMarked
package headwater.components;

import org.jspecify.annotations.NullMarked;
