/** A job's transactions: who shares a connection, when it commits, and how a rerun learns what was committed. */
@NullMarked
package headwater.components.session;

import org.jspecify.annotations.NullMarked;
