package headwater.cli.remote;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A file on its way to a host, read once so that its digest is that of what is sent. */
final class Parcel {
    /** From the folder that it is brought to, with forward slashes. */
    final String name;

    final byte[] contents;
    final boolean isExecutable;

    Parcel(Path base, Path file) throws IOException {
        name = nameOf(base, file);
        contents = Files.readAllBytes(file);
        isExecutable = Files.isExecutable(file);
    }

    static String nameOf(Path base, Path file) {
        return base.relativize(file).toString().replace(File.separatorChar, '/');
    }

    static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
