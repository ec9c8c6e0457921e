/** Finding things in a whole sandbox: what uses a file, and what is described in some words. */
@NullMarked
package headwater.project.search;

import org.jspecify.annotations.NullMarked;
