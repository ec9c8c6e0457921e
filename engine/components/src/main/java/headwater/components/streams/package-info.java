/** Flows as plain bytes: cutting bytes into records, gzip, and the pipes of a child process. */
@NullMarked
package headwater.components.streams;

import org.jspecify.annotations.NullMarked;
