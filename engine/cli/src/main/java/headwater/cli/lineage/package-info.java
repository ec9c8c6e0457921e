/** The commands that ask about a sandbox: lineage, uses and search. */
@NullMarked
package headwater.cli.lineage;

import org.jspecify.annotations.NullMarked;
