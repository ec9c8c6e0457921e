/** Buffers of bytes and of records: what compiled DML and the runtime hand each other. */
@NullMarked
package headwater.dml.bytes;

import org.jspecify.annotations.NullMarked;
