package headwater.project.proposal;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the user has settled so far. It is immutable. */
public final class Choices {
    public static final Choices NONE = new Choices(Map.of());

    private final Map<Choice, String> values;

    private Choices(Map<Choice, String> values) {
        this.values = values;
    }

    /** Throws {@link NoProposal} for a value that the choice cannot have. */
    public Choices with(Choice choice, String value) {
        if (!choice.allowed().isEmpty() && !choice.allowed().contains(value)) {
            throw invalid(choice, "'" + String.join("' or '", choice.allowed()) + "'", value);
        }
        Map<Choice, String> more = new EnumMap<>(Choice.class);
        more.putAll(values);
        more.put(choice, value);
        return new Choices(more);
    }

    public @Nullable String get(Choice choice) {
        return values.get(choice);
    }

    public boolean is(Choice choice, String value) {
        return value.equals(values.get(choice));
    }

    /** A count, or -1 if it is not settled. */
    public int count(Choice choice) {
        String value = values.get(choice);
        if (value != null && !value.matches("[0-9]{1,9}")) {
            throw invalid(choice, "a number from 0", value);
        }
        return value == null ? -1 : Integer.parseInt(value);
    }

    /** Refuses any choice that would have no effect on this kind of file. */
    public void requireOnly(Set<Choice> relevant, String kindOfFile) {
        for (Choice choice : values.keySet()) {
            if (!relevant.contains(choice)) {
                throw new NoProposal(0, choice.label() + " does not apply to " + kindOfFile);
            }
        }
    }

    public static NoProposal invalid(Choice choice, String expected, String value) {
        return new NoProposal(0, choice.label() + " must be " + expected + ", not '" + value + "'");
    }
}
