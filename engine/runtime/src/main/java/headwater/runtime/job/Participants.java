package headwater.runtime.job;

import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.journal.Commits;
import headwater.runtime.operator.Participant;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.recovery.JobRefusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The {@link Participant}s of one attempt at a job. */
final class Participants {
    private final Map<Participant.Maker, Participant> byMaker = new LinkedHashMap<>();
    private final Commits commits;

    Participants(ResolvedGraph graph, Commits commits) {
        this.commits = commits;
        for (ResolvedComponent<?> component : graph.components()) {
            Participant.Maker maker =
                    component.component() instanceof RunnableComponent<?> runnable ? runnable.participant() : null;
            if (maker != null && !byMaker.containsKey(maker)) {
                byMaker.put(maker, maker.newParticipant(graph, commits));
            }
        }
    }

    Participant of(Participant.Maker maker) {
        return Objects.requireNonNull(byMaker.get(maker));
    }

    Collection<Participant> all() {
        return byMaker.values();
    }

    /** Throws {@link JobRefusal} if running the job would repeat a commit, unless the user has asked for that. */
    void requireNoRepeats(String job, Start start) {
        if (start == Start.RESTART || commits.entries().isEmpty()) {
            return;
        }
        for (Participant participant : all()) {
            participant.recover();
        }
        for (Commits.Entry entry : commits.entries().values()) {
            if (entry.standing().stopsRerun() && start == Start.CAREFULLY) {
                throw new JobRefusal(
                        job + " last stopped after a commit that cannot be undone:\n  "
                                + String.join("\n  ", commits.sentences())
                                + "\nRunning it again could do that twice, so look at the tables and put them right first."
                                + "\n--resume goes on from the last checkpoint, or the start, all the same."
                                + "\n--restart begins at the first phase, and does not undo what is committed.",
                        List.of("--resume", "--restart"));
            }
        }
    }

    /** Once the job is admitted: drops the entries that it will not go on from, and returns a sentence about each. */
    List<String> acceptRepeats(Start start) {
        List<String> sentences = new ArrayList<>();
        for (Map.Entry<String, Commits.Entry> each : commits.entries().entrySet()) {
            Commits.Entry entry = each.getValue();
            boolean goesOn = entry.standing() == Commits.Standing.RESUMABLE && start != Start.RESTART;
            sentences.add((goesOn ? "going on after what is " : "repeating what is ") + entry.sentence());
            if (!goesOn) {
                commits.remove(each.getKey());
            }
        }
        return sentences;
    }
}
