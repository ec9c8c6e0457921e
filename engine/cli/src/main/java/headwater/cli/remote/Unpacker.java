package headwater.cli.remote;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * Receives an engine on a host that has none. Its class file gets there in a shell script, so it must stay one class that
 * uses only the JDK.
 */
public final class Unpacker {
    static final String WANTED = "headwater: send the engine";

    private Unpacker() {}

    /** Takes a folder to work in, and the engine's place on the same disk, where it appears whole or not at all. */
    public static void main(String[] arguments) {
        Path draft = Path.of(arguments[0]);
        Path engine = Path.of(arguments[1]);
        System.out.println(WANTED);
        try {
            DataInputStream in = new DataInputStream(System.in);
            for (int left = in.readInt(); left > 0; left--) {
                Path file = draft.resolve(in.readUTF());
                byte[] contents = new byte[in.readInt()];
                in.readFully(contents);
                Files.createDirectories(file.getParent());
                Files.write(file, contents, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            }
            Files.move(draft, engine, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            // Another run may have brought the same engine meanwhile.
            if (!Files.isDirectory(engine)) {
                System.err.println("cannot write " + engine + ": " + failure.getMessage());
                System.exit(2);
            }
        }
    }
}
