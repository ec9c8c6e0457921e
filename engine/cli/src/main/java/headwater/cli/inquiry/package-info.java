/** What the workbench asks of a host, and the unlisted commands that answer it there. */
@NullMarked
package headwater.cli.inquiry;

import org.jspecify.annotations.NullMarked;
