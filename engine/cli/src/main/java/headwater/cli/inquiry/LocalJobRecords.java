package headwater.cli.inquiry;

import headwater.cli.jobs.RunText;
import headwater.graph.json.InvalidFileException;
import headwater.runtime.history.History;
import headwater.runtime.history.Run;
import headwater.runtime.recovery.JobFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What this computer keeps of a job. */
public record LocalJobRecords(JobFiles job) implements JobRecords {

    /** A job that had finished all its phases has only to tidy up. */
    @Override
    public String checkpoint() throws IOException {
        String phase = job.exists() && !job.isRunning() ? job.checkpoint() : null;
        return phase != null && Character.isDigit(phase.charAt(0)) ? phase : "";
    }

    @Override
    public List<PastRun> runs() throws IOException {
        List<PastRun> runs = new ArrayList<>();
        for (Run run : own()) {
            RunText text = new RunText(run, runs.isEmpty() && job.isRunning());
            runs.add(new PastRun(run.startedMillis(), text.status(), text.counts(), text.event));
        }
        return runs;
    }

    @Override
    public RunDetails details(long sinceMillis) throws IOException, InvalidFileException {
        Optional<Run> run = own().stream()
                .filter(past -> past.startedMillis() >= sinceMillis)
                .reduce((later, earlier) -> sinceMillis == LATEST ? later : earlier);
        return run.isEmpty()
                ? RunDetails.NONE
                : new RunDetails(run.get().parameters(), run.get().rejects());
    }

    private List<Run> own() throws IOException {
        return new History(job.sandbox())
                .runs().stream().filter(run -> run.job().equals(job.name())).toList();
    }
}
