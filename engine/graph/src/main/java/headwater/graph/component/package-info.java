/** What a kind of component declares, and what it may ask while it is checked. */
@NullMarked
package headwater.graph.component;

import org.jspecify.annotations.NullMarked;
