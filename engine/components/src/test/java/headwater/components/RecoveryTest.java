package headwater.components;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import headwater.graph.layout.MultifileDirectory;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.history.History;
import headwater.runtime.history.Run;
import headwater.runtime.job.Job;
import headwater.runtime.job.Start;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.Stamp;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobRefusal;
import headwater.runtime.recovery.JobState;
import headwater.runtime.tracking.Rejection;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever goes wrong, and whenever, running a job again gives what one clean run gives. */
class RecoveryTest extends Seeded {
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") v; end";

    private int trials;

    /** Every kind of change to a file, over three phases, with flows across each break. */
    private Trial threePhases(int checkpoint) throws IOException {
        Trial trial = new Trial(Files.createDirectory(folder.resolve("trial" + trials++))).under(1, 1 << 18);
        MultifileDirectory.create(trial.file("mfs"), 2);
        trial.write("report", "yesterday\n")
                .write("audit", "unended")
                .write("by/a", "old\n")
                .add("Copy", "replicate")
                .input("in", PAIR, List.of("a,1", "b,2", "a,3"), "Copy.in")
                .output("report", "Copy.out")
                .output("audit", "Copy.out")
                .set("audit", "append", true)
                .add(
                        "Each",
                        "write-multiple-files",
                        "transform",
                        "out :: get_filename(in) = begin out :: \"by/\" + in.k; end;")
                .flow("Copy.out", "Each.in")
                .add(
                        "Sum",
                        "rollup",
                        "key",
                        "{k}",
                        "incremental-cache",
                        "new/cache",
                        "transform",
                        "out :: rollup(in) = begin out.k :: in.k; out.v :: sum(in.v); end;")
                .phase("Sum", 1)
                .flow("Copy.out", "Sum.in")
                .add("Totals", "replicate")
                .flow("Sum.out", "Totals.in")
                .output("again", "Totals.out", PAIR)
                .set("again", "url", "report")
                .output("more", "Totals.out")
                .set("more", "url", "audit", "append", true)
                .add("Deal", "partition-by-round-robin")
                .flow("Totals.out", "Deal.in")
                .output("parts", "Deal.out")
                .set("parts", "url", "mfile:mfs/parts")
                .phase("parts", 2)
                .output("fresh", "Copy.out")
                .set("fresh", "append", true)
                .phase("fresh", 2);
        return checkpoint < 0 ? trial : trial.checkpoint(checkpoint);
    }

    /** Every file and its bytes, but for the history. */
    private static Map<String, String> contents(Trial trial) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(trial.file(""))) {
            for (Path file : files.toList()) {
                String name = trial.file("").relativize(file).toString();
                if (!name.startsWith(".gde")
                        || (Files.isRegularFile(file) && (name.startsWith(".gde/work") || name.endsWith(".journal")))) {
                    contents.put(
                            name,
                            Files.isDirectory(file) ? "folder" : new String(Files.readAllBytes(file), ISO_8859_1));
                }
            }
        }
        return contents;
    }

    /** @param dies whether every later step fails too, which leaves what a kill would */
    @ParameterizedTest
    @CsvSource({"-1,false", "0,false", "0,true"})
    void aFaultAtAnyStepIsRecoveredFrom(int checkpoint, boolean dies) throws IOException {
        Trial clean = threePhases(checkpoint);
        Map<String, String> before = contents(clean);
        List<String> steps = Collections.synchronizedList(new ArrayList<>());
        RunEvent cleanFinish =
                clean.job("trial", Start.CAREFULLY, new Disk(steps::add)).run(progress -> {});
        Map<String, String> wanted = contents(clean);
        assertThat(wanted)
                .containsEntry("audit", "unended\na,1\nb,2\na,3\na,4\nb,2\n")
                .containsEntry("report", "a,4\nb,2\n")
                .containsEntry("mfs/partition-1/parts", "b,2\n");
        assertThat(steps).contains("create", "write", "sync", "link", "rename", "delete", "make a folder");

        for (int fault = 0; fault < steps.size(); fault++) {
            String where = "step " + fault + ", " + steps.get(fault);
            Trial trial = threePhases(checkpoint);
            if (!succeeds(trial, faultAt(fault, dies))) {
                if (!dies && trial.files("trial").checkpoint() == null) {
                    assertThat(contents(trial)).as(where).isEqualTo(before);
                }
                assertThat(trial.succeed().flows()).as(where).isEqualTo(cleanFinish.flows());
            }
            assertThat(contents(trial)).as(where).isEqualTo(wanted);
        }
    }

    @Test
    void sandboxesThatShareAStateFolderDoNotMistakeEachOthersWork() throws IOException {
        List<String> steps = Collections.synchronizedList(new ArrayList<>());
        threePhases(0)
                .withStateIn(folder.resolve("count"))
                .job("trial", Start.CAREFULLY, new Disk(steps::add))
                .run(progress -> {});
        Trial killed = threePhases(0).withStateIn(folder.resolve("state"));
        assertThat(succeeds(killed, faultAt(steps.lastIndexOf("rename"), true))).isFalse();
        assertThat(killed.lines("report")).containsExactly("a,4", "b,2");
        Trial other = threePhases(0).withStateIn(folder.resolve("state"));
        assertThat(refusal(other, Start.CAREFULLY)).contains("the sandbox's folder has changed");
        assertThat(killed.lines("report")).containsExactly("a,1", "b,2", "a,3");
        assertThat(other.lines("report")).containsExactly("yesterday");
    }

    private Trial withSecretNames() throws IOException {
        GraphParameter secret =
                new GraphParameter(Value.of("hunter2"), "", GraphParameter.Type.STRING, List.of(), false, true);
        return new Trial(Files.createDirectory(folder.resolve("trial" + trials++)))
                .under(1, 1 << 18)
                .edit(graph -> graph.declare("KEY", secret))
                .write("hunter2.in", "a,1\n")
                .write("old-hunter2", "yesterday\n")
                .add("Copy", "replicate")
                .reader("in", PAIR, "Copy.in")
                .set("in", "url", "$KEY.*n")
                .output("old", "Copy.out")
                .set("old", "url", "old-$KEY")
                .output("new", "Copy.out")
                .set("new", "url", "made/$KEY/log", "append", true)
                .phase("new", 1)
                .checkpoint(0);
    }

    @Test
    void aSecretInTheNamesOfFilesReachesNoJournalAndAKillIsStillRecoveredFrom() throws IOException {
        Trial clean = withSecretNames();
        List<String> steps = Collections.synchronizedList(new ArrayList<>());
        clean.job("trial", Start.CAREFULLY, new Disk(steps::add)).run(progress -> {});
        assertThat(contents(clean)).containsEntry("made/hunter2/log", "a,1\n").containsEntry("old-hunter2", "a,1\n");

        for (int fault = 0; fault < steps.size(); fault++) {
            Trial trial = withSecretNames();
            if (!succeeds(trial, faultAt(fault, true))) {
                try (Stream<Path> files = Files.walk(trial.file(""))) {
                    for (Path file : files.filter(
                                    each -> each.startsWith(trial.file(".gde")) && Files.isRegularFile(each))
                            .toList()) {
                        assertThat(Files.readString(file, ISO_8859_1))
                                .as("step %s, %s", fault, file)
                                .doesNotContain("hunter2");
                    }
                }
                trial.succeed();
            }
            assertThat(contents(trial)).as("step %s", fault).isEqualTo(contents(clean));
        }
    }

    @Test
    void aRestartListsTheCacheThatItWouldAddToAgain() throws IOException {
        Trial trial = threePhases(1).set("fresh", "url", "in/file");
        trial.fail();
        assertThat(refusal(trial.write("in", "z,9\n"), Start.CAREFULLY))
                .contains("appends again to audit", "reads and replaces again new/cache");
    }

    @Test
    void aKillWhileUndoingIsRecoveredFromToo() throws IOException {
        Trial clean = threePhases(-1);
        clean.succeed();
        List<String> steps = new ArrayList<>();
        threePhases(-1).job("trial", Start.CAREFULLY, new Disk(steps::add)).run(progress -> {});
        int late = steps.lastIndexOf("rename");
        for (int fault = 0; ; fault++) {
            Trial trial = threePhases(-1);
            assertThat(succeeds(trial, faultAt(late, true))).isFalse();
            boolean wasUndone = false;
            try (JobState state = JobState.open(trial.files("trial"), faultAt(fault, true))) {
                state.rollBack(false);
                wasUndone = true;
            } catch (JobRefusal | JobFailure | IOException killed) {
                assertThat(killed).hasMessageContaining("No space left");
            }
            trial.succeed();
            assertThat(contents(trial)).as("step %s", fault).isEqualTo(contents(clean));
            if (wasUndone) {
                assertThat(fault).isGreaterThan(20);
                return;
            }
        }
    }

    private static Disk faultAt(int fault, boolean dies) {
        AtomicInteger taken = new AtomicInteger();
        return new Disk(step -> {
            int number = taken.getAndIncrement();
            if (dies ? number >= fault : number == fault) {
                throw new IOException("No space left on device");
            }
        });
    }

    private static boolean succeeds(Trial trial, Disk disk) {
        try {
            RunEvent finish = trial.job("trial", Start.CAREFULLY, disk).run(progress -> {});
            if (finish.status() != RunEvent.Status.OK) {
                assertThat(finish.failure().message()).contains("No space left").doesNotContain("internal");
            }
            return finish.status() == RunEvent.Status.OK;
        } catch (JobRefusal refused) {
            assertThat(refused).hasMessageContaining("No space left");
            return false;
        }
    }

    /** Phase 0 appends to the audit and passes its records on. Phase 1 fails until the file "late" exists. */
    private Trial twoPhases() {
        return new Trial(folder)
                .add("Test", "filter-by-expression", "select-expr", "v > 0")
                .add("Copy", "replicate")
                .add("All", "concatenate")
                .phase("All", 1)
                .input("in", PAIR, List.of("a,1"), "Test.in")
                .flow("Test.out", "Copy.in")
                .output("audit", "Copy.out")
                .set("audit", "append", true)
                .flow("Copy.out", "All.in")
                .reader("late", PAIR, "All.in")
                .phase("late", 1)
                .output("out", "All.out");
    }

    private static String refusal(Trial trial, Start start) {
        return catchThrowableOfType(JobRefusal.class, () -> trial.job("trial", start, Disk.PLAIN))
                .getMessage();
    }

    private static void succeed(Trial trial, Start start) {
        assertThat(trial.job("trial", start, new Disk(step -> {}))
                        .run(progress -> {})
                        .status())
                .isEqualTo(RunEvent.Status.OK);
    }

    @Test
    void aRerunResumesAlthoughTheFinishedInputIsGone() throws IOException {
        Trial trial = twoPhases().checkpoint(0);
        assertThat(trial.fail()).startsWith("late: ");
        assertThat(trial.files("trial").checkpoint()).isEqualTo("0");
        Files.delete(trial.file("in"));
        assertThat(trial.write("late", "b,2\n").succeed().messages())
                .anyMatch(message -> message.contains("resuming after"));
        assertThat(trial.lines("out")).containsExactly("a,1", "b,2");
        assertThat(trial.lines("audit")).containsExactly("a,1");
        assertThat(JobFiles.all(trial.files("trial").sandbox())).isEmpty();
    }

    @Test
    void changesBeforeTheCheckpointAreNamedAndCanBeOverruled() {
        Trial trial = twoPhases().checkpoint(0);
        trial.fail();
        trial.write("late", "").write("in", "changed,2\n").set("Test", "select-expr", "v > 1");
        assertThat(refusal(trial, Start.CAREFULLY))
                .contains(
                        "Test: the parameter select-expr has changed",
                        "the input file in has changed",
                        "--resume",
                        "--restart",
                        "appends again to audit");
        succeed(trial, Start.RESUME);
        assertThat(trial.lines("out")).containsExactly("a,1");
    }

    @Test
    void anotherFormatAllowsOnlyARestart() {
        Trial trial = twoPhases().checkpoint(0);
        trial.fail();
        String other = PAIR.replace(" k;", " key;");
        trial.write("late", "").format("in.read", other).format("late.read", other);
        assertThat(refusal(trial, Start.RESUME)).contains("Copy.out -> All.in has another format", "--resume cannot");
        succeed(trial, Start.RESTART);
        assertThat(trial.lines("audit")).containsExactly("a,1", "a,1");
    }

    @Test
    void theJobsOwnChangeToAnInputDoesNotCount() {
        Trial trial = twoPhases().checkpoint(0).set("audit", "url", "in");
        trial.fail();
        trial.write("late", "").succeed();
        assertThat(trial.lines("in")).containsExactly("a,1", "a,1");
    }

    @Test
    void aResumeKeepsTheFirstAttemptsComputedValuesAndMatches() {
        Trial trial = twoPhases()
                .checkpoint(0)
                .set("audit", "url", "audit$[random(1000000000)]")
                .set("late", "url", "day*")
                .write("day1", "bad\n")
                .write("day2", "c,3\n");
        trial.fail();
        trial.write("day1", "b,2\n").write("day3", "d,4\n");
        trial.file("day3").toFile().setLastModified(1_000_000);
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a,1", "b,2", "c,3");
        assertThat(folder.toFile().list())
                .filteredOn(name -> name.startsWith("audit"))
                .hasSize(1);
    }

    @Test
    void aDamagedWorkFileIsNoticed() throws IOException {
        Trial trial = twoPhases().checkpoint(0);
        trial.fail();
        Path file =
                trial.file(".gde/work").resolve(trial.file(".gde/work").toFile().list()[0]);
        Files.write(
                file,
                new String(Files.readAllBytes(file), ISO_8859_1)
                        .replace("a,1", "a,7")
                        .getBytes(ISO_8859_1));
        assertThat(trial.write("late", "").fail()).contains("is damaged", "--restart");
    }

    @Test
    void whatSomeoneElseHasChangedIsNotUndone() throws IOException {
        Trial trial = twoPhases()
                .write("audit", "old,0\n")
                .write("other", "old,0\n")
                .output("other", "Copy.out")
                .add("Meddle", "run-program", "commandline", "echo theirs,9 >> audit; exit 1")
                .phase("Meddle", 1)
                .write("late", "");
        assertThat(trial.fail()).contains("audit has been changed by someone else", "--keep");
        assertThat(trial.lines("audit")).containsExactly("old,0", "a,1", "theirs,9");
        assertThat(trial.lines("other")).containsExactly("old,0");
        assertThat(refusal(trial, Start.RESTART)).contains("audit has been changed by someone else");
        try (JobState state = JobState.open(trial.files("trial"), Disk.PLAIN)) {
            assertThat(state.rollBack(true)).hasSize(1);
            state.forget();
        }
        assertThat(trial.userFiles()).containsExactly("audit", "in", "late", "other");
        assertThat(trial.lines("audit")).hasSize(3);
    }

    @Test
    void aJobOrAFileThatIsTakenIsRefusedButAnAppendIsShared() {
        Trial trial = twoPhases().write("late", "");
        Job first = trial.job();
        assertThat(refusal(trial, Start.CAREFULLY)).contains("running already");
        assertThat(catchThrowableOfType(JobRefusal.class, () -> trial.job("second", Start.CAREFULLY, Disk.PLAIN)))
                .hasMessageContaining("another job is replacing out");
        assertThat(trial.set("out", "url", "elsewhere")
                        .job("second", Start.CAREFULLY, Disk.PLAIN)
                        .run(progress -> {})
                        .status())
                .isEqualTo(RunEvent.Status.OK);
        assertThat(first.run(progress -> {}).status()).isEqualTo(RunEvent.Status.OK);
        assertThat(trial.lines("audit")).containsExactly("a,1", "a,1");
    }

    @Test
    void anyJobReclaimsTheWorkFilesOfOneThatWasKilled() throws IOException {
        Trial trial = twoPhases().write("late", "").set("audit", "append", false);
        AtomicBoolean isDead = new AtomicBoolean();
        trial.job("killed", Start.CAREFULLY, new Disk(step -> {
                    if (step.equals("rename") || isDead.get()) {
                        isDead.set(true);
                        throw new IOException("killed");
                    }
                }))
                .run(progress -> {});
        assertThat(trial.file(".gde/work").toFile().list()).isNotEmpty();
        trial.write(".gde/work/.spill.gde-1", "");
        trial.set("audit", "url", "audit2").set("out", "url", "out2").succeed();
        assertThat(trial.file(".gde/work").toFile().list()).isEmpty();
        assertThat(trial.userFiles()).containsExactly("audit2", "in", "late", "out2");
    }

    @Test
    void anUndoneFileIsTheSameFileAndALinkStaysALink() throws IOException {
        Trial trial = twoPhases().set("audit", "append", false).write("real", "old\n");
        Files.setPosixFilePermissions(trial.file("real"), PosixFilePermissions.fromString("rw-r-----"));
        Files.createSymbolicLink(trial.file("audit"), Path.of("real"));
        String stamp = Stamp.of(trial.file("real"));
        trial.fail();
        assertThat(Stamp.of(trial.file("real"))).isEqualTo(stamp);
        trial.write("late", "").succeed();
        assertThat(trial.file("audit")).isSymbolicLink().hasContent("a,1\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(trial.file("real"))))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aLookupServesALaterPhaseThanTheOneThatWroteIt() {
        Trial trial = new Trial(folder)
                .add("Copy", "replicate")
                .input("in", PAIR, List.of("a,1", "b,2"), "Copy.in")
                .output("table", "Copy.out")
                .set("table", "key", "{k}")
                .add("Same", "lookup-file", "url", "table", "key", "{k}")
                .format("Same.read", PAIR)
                .add(
                        "Find",
                        "reformat",
                        "transform",
                        "out :: reformat(in) = begin out.k :: in.k; out.v :: lookup(\"table\", in.k).v + lookup(\"Same\", in.k).v; end;")
                .phase("Find", 1)
                .flow("Copy.out", "Find.in")
                .output("out", "Find.out", PAIR);
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a,2", "b,4");
    }

    @Test
    void aCheckpointedSortIsNotRepeated() throws IOException {
        Trial trial = new Trial(folder)
                .add("Sort", "checkpointed-sort", "key", "{k}")
                .add("Test", "filter-by-expression", "select-expr", "1 / v")
                .input("in", PAIR, List.of("b,0", "a,1"), "Sort.in")
                .flow("Sort.out", "Test.in")
                .output("out", "Test.out");
        trial.fail();
        Files.delete(trial.file("in"));
        trial.set("Test", "select-expr", "1").succeed();
        assertThat(trial.lines("out")).containsExactly("a,1", "b,0");
    }

    @Test
    void scriptsRunAroundEveryAttempt() {
        Trial trial = twoPhases()
                .checkpoint(0)
                .edit(graph -> graph.withJob(graph.job()
                        .withScripts(
                                Value.of("echo start >> calls; test ! -e refuse"),
                                Value.of("echo $GDE_STATUS $(cat audit) >> calls; echo said; exit 3"))));
        trial.fail();
        assertThat(trial.write("late", "").succeed().messages())
                .contains("end-script: said", "the end-script exited with status 3");
        assertThat(trial.write("refuse", "").fail()).contains("start-script exited with status 1");
        assertThat(trial.lines("calls"))
                .containsExactly("start", "failed a,1", "start", "ok a,1", "start", "failed a,1");
    }

    @Test
    void aFailedJobKeepsItsRejectsErrorsAndLog() throws Exception {
        Trial trial = new Trial(folder)
                .add(
                        "Test",
                        "filter-by-expression",
                        "select-expr",
                        "1 / v",
                        "reject-threshold",
                        "use-limit-ramp",
                        "limit",
                        1,
                        "logging",
                        true)
                .input("in", PAIR, List.of("a,0", "b,1", "c,0", "d,0"), "Test.in");
        for (String port : List.of("out", "reject", "error", "log")) {
            trial.output(port, "Test." + port);
        }
        RunEvent finish = trial.job().run(progress -> {});
        Run run = new History(trial.files("trial").sandbox()).runs().get(0);
        assertThat(finish.messages())
                .anyMatch(message ->
                        message.contains(folder.relativize(run.keptOutput()).toString()));
        assertThat(run.keptOutput().resolve("Test.reject")).hasContent("a,0\nc,0\n");
        assertThat(Files.readAllLines(run.keptOutput().resolve("Test.error")))
                .hasSize(2)
                .last()
                .asString()
                .contains("record 3");
        assertThat(run.keptOutput().resolve("Test.log")).content().contains("|start|");
        assertThat(run.rejects()).extracting(Rejection::component).containsExactly("Test", "Test");
        assertThat(run.event().orElseThrow().failure()).isEqualTo(finish.failure());
        assertThat(trial.userFiles()).containsExactly("in");
    }

    @Test
    void anAppendOfNothingIsInNobodysWay() {
        Trial trial = twoPhases()
                .write("in", "")
                .write("audit", "old,0\n")
                .add("Meddle", "run-program", "commandline", "echo theirs,9 >> audit; exit 1")
                .phase("Meddle", 1)
                .write("late", "");
        assertThat(trial.fail()).isEqualTo("Meddle: the program ended with status 1");
        assertThat(trial.lines("audit")).containsExactly("old,0", "theirs,9");
    }

    @Test
    void cancellingStopsAnEndScriptAndLeavesTheStatus() {
        Job job = twoPhases()
                .write("late", "")
                .edit(graph -> graph.withJob(graph.job().withScripts(null, Value.of("touch ending; exec sleep 600"))))
                .job();
        RunEvent finish = job.run(progress -> {
            if (Files.exists(folder.resolve("ending"))) {
                job.cancel();
            }
        });
        assertThat(finish.status()).isEqualTo(RunEvent.Status.OK);
        assertThat(finish.messages()).contains("the end-script was stopped");
    }

    @Test
    void theHistoryIsBounded() throws Exception {
        Trial trial = new Trial(folder)
                .add("Test", "filter-by-expression", "select-expr", "1 / v", "reject-threshold", "never-abort")
                .input("in", PAIR, List.of(), "Test.in")
                .output("out", "Test.out");
        for (int attempt = 0; attempt < 52; attempt++) {
            trial.succeed();
        }
        trial.write("in", "a,0\n".repeat(1200)).succeed();
        List<Run> runs = new History(trial.files("trial").sandbox()).runs();
        assertThat(runs).hasSize(50);
        assertThat(runs.get(0).rejects()).hasSize(1000);
    }
}
