/** The back end: turns typed trees into JVM classes that wire calls to ordinary Java methods. */
@NullMarked
package headwater.dml.compile;

import org.jspecify.annotations.NullMarked;
