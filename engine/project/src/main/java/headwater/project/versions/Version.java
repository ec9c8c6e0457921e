package headwater.project.versions;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/**
 * One check-in.
 *
 * @param id the start of the commit's name, which is enough to name it
 * @param message its first paragraph
 */
public record Version(String id, Instant time, String author, String message, List<String> tags) {
    /** In the machine's time zone. */
    public String when() {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).format(time.atZone(ZoneId.systemDefault()));
    }
}
