/** The one registry of what the user can do, from which menus, the toolbar and shortcuts are made. */
@NullMarked
package headwater.app.action;

import org.jspecify.annotations.NullMarked;
