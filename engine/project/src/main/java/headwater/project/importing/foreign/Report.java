package headwater.project.importing.foreign;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What the user must know about one imported file. */
public final class Report {

    private static final int LONGEST_VALUE = 70;

    private enum Section {
        TO_DO("To do before it runs"),
        DROPPED("Not carried over"),
        DIFFERENT("Behaves differently, or may");

        private final String heading;

        Section(String heading) {
            this.heading = heading;
        }
    }

    /** What is said of many components is said once, with their names. */
    private final Map<Section, Map<String, Set<String>>> subjects = new EnumMap<>(Section.class);

    /** In all three, the subject is empty for the file as a whole. */
    public void toDo(String subject, String text) {
        add(Section.TO_DO, subject, text);
    }

    public void dropped(String subject, String text) {
        add(Section.DROPPED, subject, text);
    }

    public void different(String subject, String text) {
        add(Section.DIFFERENT, subject, text);
    }

    /** A value on one short line, without any password that it spells out. */
    public static String brief(String written) {
        String value = Passwords.masked(written);
        boolean isLong = value.length() > LONGEST_VALUE;
        return (isLong ? value.substring(0, LONGEST_VALUE) : value).strip().replaceAll("\\s+", " ")
                + (isLong ? "..." : "");
    }

    /** Indented, to stand under the file's name. */
    public String text() {
        StringBuilder text = new StringBuilder();
        subjects.forEach((section, entries) -> {
            text.append("  ").append(section.heading).append(":\n");
            entries.forEach((entry, names) -> text.append("    ")
                    .append(names.isEmpty() ? "" : String.join(", ", names) + ": ")
                    .append(entry.replace("\n", "\n      "))
                    .append('\n'));
        });
        return text.toString();
    }

    private void add(Section section, String subject, String text) {
        Set<String> names = subjects.computeIfAbsent(section, unused -> new LinkedHashMap<>())
                .computeIfAbsent(text, unused -> new LinkedHashSet<>());
        if (!subject.isEmpty()) {
            names.add(subject);
        }
    }
}
