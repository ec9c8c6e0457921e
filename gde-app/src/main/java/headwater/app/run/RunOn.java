package headwater.app.run;

import java.util.List;

/**
 * Where a graph runs.
 *
 * @param name the host's or the Spark master's; empty for this computer
 */
public record RunOn(Kind kind, String name) {
    public static final RunOn HERE = new RunOn(Kind.HERE, "");

    /** The kinds of place. */
    public enum Kind {
        HERE,
        HOST,
        SPARK
    }

    /** Whether the job's data and state are on another computer. */
    public boolean isHost() {
        return kind == Kind.HOST;
    }

    /** Whether watchers and breakpoints work there. */
    public boolean canDebug() {
        return kind != Kind.SPARK;
    }

    public String title() {
        return switch (kind) {
            case HERE -> "This computer";
            case HOST -> "Host: " + name;
            case SPARK -> "Spark: " + name;
        };
    }

    /** For where room is short: a machine's first name, without the scheme, user, domain or port around it. */
    public String briefTitle() {
        String machine = name.replaceFirst("^.*(//|@)", "").replaceFirst(":[0-9].*", "");
        return new RunOn(kind, machine.matches("[0-9.]+") ? machine : machine.replaceFirst("\\..*", "")).title();
    }

    /** A Spark job keeps its state here, and a preview does not use Spark. */
    List<String> optionsOf(String command) {
        return switch (kind) {
            case HERE -> List.of();
            case HOST -> List.of("--host", name);
            case SPARK -> command.equals("run") || command.equals("rollback") ? List.of("--spark", name) : List.of();
        };
    }
}
