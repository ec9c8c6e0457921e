package headwater.runtime.history;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import headwater.graph.sandbox.Sandbox;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A sandbox's past runs: a folder for each, which only its own user can read, since messages quote records. */
public final class History {
    private static final int RUNS_PER_JOB = 50;
    private static final int RUNS_IN_ALL = 1000;
    private static final int OUTPUTS_PER_JOB = 3;
    private static final int ID_DIGITS = 13;

    private final Path folder;

    public History(Sandbox sandbox) {
        folder = sandbox.stateFolder().resolve("history");
    }

    /** The latest first. */
    public List<Run> runs() throws IOException {
        List<Run> runs = new ArrayList<>();
        for (String name : FileNames.in(folder)) {
            if (isRun(name)) {
                runs.add(
                        run(Long.parseLong(name, 0, ID_DIGITS, 10), FileNames.unescape(name.substring(ID_DIGITS + 1))));
            }
        }
        Collections.reverse(runs);
        return runs;
    }

    /** Makes the folder of a run that starts now, and drops the oldest. The caller has the sole right to the job. */
    Run begin(String job) throws IOException {
        Files.createDirectories(folder);
        List<Run> earlier = runs();
        long now = System.currentTimeMillis();
        Run run = run(earlier.isEmpty() ? now : Math.max(now, earlier.get(0).startedMillis() + 1), job);
        if (Disk.hasPermissions()) {
            Files.createDirectory(
                    run.folder(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectory(run.folder());
        }
        int inAll = 1;
        int ofJob = 1;
        for (Run old : earlier) {
            boolean isSameJob = old.job().equals(job);
            ofJob += isSameJob ? 1 : 0;
            if (++inAll > RUNS_IN_ALL || (isSameJob && ofJob > RUNS_PER_JOB)) {
                remove(old.folder());
            } else if (isSameJob && ofJob > OUTPUTS_PER_JOB) {
                remove(old.keptOutput());
            }
        }
        return run;
    }

    /** Another user's run is left for that user's jobs. */
    static void remove(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            if (!Files.isWritable(path)) {
                return;
            }
            for (String name : FileNames.in(path)) {
                remove(path.resolve(name));
            }
        }
        Files.deleteIfExists(path);
    }

    private static boolean isRun(String name) {
        int digits = 0;
        while (digits < name.length() && name.charAt(digits) >= '0' && name.charAt(digits) <= '9') {
            digits++;
        }
        return digits == ID_DIGITS && name.startsWith("-", digits);
    }

    private Run run(long millis, String job) {
        String id = Long.toString(millis);
        return new Run(
                folder.resolve("0".repeat(ID_DIGITS - id.length()) + id + "-" + FileNames.escape(job)),
                id,
                job,
                millis);
    }
}
