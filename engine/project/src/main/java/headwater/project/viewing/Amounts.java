package headwater.project.viewing;

import java.util.List;
import java.util.Locale;

/** Writes counts and sizes for reading at a glance, the same in every locale. */
public final class Amounts {
    private static final List<String> BYTE_UNITS = List.of("bytes", "KB", "MB", "GB", "TB");

    private Amounts() {}

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Such as "1 reject" and "37 rejects". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String bytes(long bytes) {
        double amount = (double) bytes;
        int unit = 0;
        while (amount >= 1024 && unit < BYTE_UNITS.size() - 1) {
            amount /= 1024;
            unit++;
        }
        return String.format(Locale.ROOT, "%.1f", amount).replace(".0", "") + " " + BYTE_UNITS.get(unit);
    }
}
