package headwater.runtime.journal;

import headwater.runtime.failure.JobFailure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a job has committed to databases since its last checkpoint, which no rollback undoes. An entry is on disk before
 * its commit is begun, and lapses at the next checkpoint. Any thread may use it.
 */
public final class Commits {
    private final Notes notes;
    private final Transaction transaction;

    /** What an entry means for the next attempt. */
    public enum Standing {
        /** The commit was begun, and how it ended is not known. */
        IN_DOUBT,
        /** It would be done twice. */
        FINAL,
        /** Its component goes on after it. */
        RESUMABLE,
        /** It is meant to be done by every attempt. */
        REPEATED;

        public boolean stopsRerun() {
            return this == IN_DOUBT || this == FINAL;
        }
    }

    /**
     * One thing that was committed.
     *
     * @param deed for the user, with no secret in it
     * @param evidence what its maker needs to find out more
     */
    public record Entry(Standing standing, String deed, List<String> evidence) {
        public String sentence() {
            return (standing == Standing.IN_DOUBT ? "committed wholly or not at all: " : "committed: ") + deed;
        }
    }

    public Commits(Notes notes, Transaction transaction) {
        this.notes = notes;
        this.transaction = transaction;
    }

    public Map<String, Entry> entries() {
        String prefix = prefix();
        Map<String, Entry> entries = new TreeMap<>();
        for (String name : notes.names()) {
            List<String> words = notes.get(name);
            if (name.startsWith(prefix) && !words.isEmpty()) {
                entries.put(
                        name.substring(prefix.length()),
                        new Entry(Standing.valueOf(words.get(0)), words.get(1), words.subList(2, words.size())));
            }
        }
        return entries;
    }

    public void put(String key, Entry entry) {
        List<String> words = new ArrayList<>(List.of(entry.standing().name(), entry.deed()));
        words.addAll(entry.evidence());
        write(key, words);
    }

    public void remove(String key) {
        write(key, List.of());
    }

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        for (Entry entry : entries().values()) {
            sentences.add(entry.sentence());
        }
        return sentences;
    }

    private void write(String key, List<String> words) {
        try {
            notes.put(prefix() + key, words);
            notes.sync();
        } catch (IOException problem) {
            throw JobFailure.cannot("note a commit in the job's journal", problem);
        }
    }

    /** The notes also hold wildcards, under names that start with a label. */
    private String prefix() {
        Checkpoint checkpoint = transaction.checkpoint();
        return "\ncommit " + (checkpoint == null ? "" : checkpoint.phase()) + "/";
    }
}
