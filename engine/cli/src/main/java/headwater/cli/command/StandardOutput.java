package headwater.cli.command;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The process's standard output. Unlike a plain print stream, it can tell a closed pipe from a full disk. */
final class StandardOutput extends PrintStream {
    private final Descriptor descriptor;

    StandardOutput() {
        this(new Descriptor());
    }

    private StandardOutput(Descriptor descriptor) {
        super(new BufferedOutputStream(descriptor), true, StandardCharsets.UTF_8);
        this.descriptor = descriptor;
    }

    boolean isBrokenPipe() {
        return descriptor.isBrokenPipe;
    }

    private static final class Descriptor extends FileOutputStream {
        volatile boolean isBrokenPipe;

        Descriptor() {
            super(FileDescriptor.out);
        }

        @Override
        public void write(byte[] data, int from, int length) throws IOException {
            try {
                super.write(data, from, length);
            } catch (IOException failure) {
                // Java gives the system's error only as text.
                isBrokenPipe = "Broken pipe".equals(failure.getMessage());
                throw failure;
            }
        }
    }
}
