/** Where each field comes from and where it goes, within a graph and across those that share datasets. */
@NullMarked
package headwater.project.lineage;

import org.jspecify.annotations.NullMarked;
