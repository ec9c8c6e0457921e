package headwater.runtime.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Names the files that the engine keeps beside users' files. */
public final class HiddenFiles {
    private static final String MARK = ".gde-";

    /** Leaves room for an ending within the 255 bytes of a name. */
    private static final int LONGEST_STEM_BYTES = 200;

    private HiddenFiles() {}

    public static boolean isHidden(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".") && name.contains(MARK);
    }

    /** An ending that no other job has. */
    public static String newEnding() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong());
    }

    /** The name of the file that a hidden one lies beside; any other name as it is. */
    static String stemOf(String name) {
        return name.startsWith(".") && name.lastIndexOf(MARK) > 0 ? name.substring(1, name.lastIndexOf(MARK)) : name;
    }

    /** The same name in every job. */
    public static Path claimOn(Path target) {
        return beside(target, "lock");
    }

    public static Path beside(Path target, String ending) {
        String name = String.valueOf(target.getFileName());
        byte[] bytes = name.getBytes(UTF_8);
        String stem = bytes.length <= LONGEST_STEM_BYTES
                ? name
                : UUID.nameUUIDFromBytes(bytes).toString();
        return target.resolveSibling("." + stem + MARK + ending);
    }
}
