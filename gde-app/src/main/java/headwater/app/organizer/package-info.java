/** The Component Organizer: every kind of component, by category. */
@NullMarked
package headwater.app.organizer;

import org.jspecify.annotations.NullMarked;
