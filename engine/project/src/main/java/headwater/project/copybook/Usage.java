package headwater.project.copybook;

import org.jspecify.annotations.Nullable;

/** How an item is stored. */
enum Usage {
    DISPLAY,
    BINARY,
    PACKED,
    SHORT_FLOAT,
    LONG_FLOAT,
    NATIONAL,
    DOUBLE_BYTE,
    ADDRESS;

    static @Nullable Usage named(String word) {
        return switch (word.replace("COMPUTATIONAL", "COMP")) {
            case "DISPLAY" -> DISPLAY;
            case "BINARY", "COMP", "COMP-0", "COMP-4", "COMP-5" -> BINARY;
            case "PACKED-DECIMAL", "COMP-3" -> PACKED;
            case "COMP-1" -> SHORT_FLOAT;
            case "COMP-2" -> LONG_FLOAT;
            case "NATIONAL" -> NATIONAL;
            case "DISPLAY-1" -> DOUBLE_BYTE;
            case "INDEX", "POINTER" -> ADDRESS;
            default -> null;
        };
    }
}
