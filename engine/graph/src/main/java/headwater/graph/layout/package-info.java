/** Where data lives and components run: layouts, the kinds of flow between them, and multifiles. */
@NullMarked
package headwater.graph.layout;

import org.jspecify.annotations.NullMarked;
