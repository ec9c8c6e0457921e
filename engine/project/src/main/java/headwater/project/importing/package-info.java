/** Import: converts Ab Initio's graphs, scripts, parameter sets and connections into a sandbox. */
@NullMarked
package headwater.project.importing;

import org.jspecify.annotations.NullMarked;
