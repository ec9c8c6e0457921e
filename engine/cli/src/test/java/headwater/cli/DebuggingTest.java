package headwater.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.cli.command.Console;
import headwater.dml.Dml;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.host.Host;
import headwater.dml.text.Source;
import headwater.graph.model.Flow;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.debug.Marks;
import headwater.runtime.debug.Watcher;
import headwater.runtime.history.History;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.RunEvent;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Watchers, breakpoints, previews and kept rejects, through the commands. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DebuggingTest {
    private static final int RECORDS = 60_000;
    private static final int BAD = 41_234;
    private static final String FORMAT = "record decimal(',') id; decimal('\\n') qty; end".replace('\'', '"');
    private static final RecordLayout LAYOUT = RecordLayout.of(new Dml(Host.NONE).format(Source.of(FORMAT)));
    private static final Flow READ = Flow.of("In", "read", "Deal", "in");
    private static final Flow DEALT = Flow.of("Deal", "out", "Price", "in");

    @TempDir
    Path folder;

    private Session session;

    @BeforeEach
    void makeSandbox() throws IOException {
        session = new Session(folder);
        write(
                "in.dat",
                IntStream.rangeClosed(1, RECORDS)
                        .mapToObj(id -> id + "," + (id == BAD ? 0 : 4) + "\n")
                        .collect(Collectors.joining()));
        write("dml/in.dml", FORMAT);
        write("xfr/price.xfr", """
                out :: reformat(in) = begin
                  out.id :: in.id * 2;
                  out.qty :: 100 / in.qty;
                end;
                """);
        write("mp/main.mp", """
                {"format": 1, "parameters": {"WAYS": {"default": "1"}, "WORD": {"default": "none", "secret": true}},
                 "components": {
                  "In": {"type": "input-file", "parameters": {"url": "in.dat"}, "formats": {"read": {"file": "dml/in.dml"}}},
                  "Deal": {"type": "partition-by-round-robin"},
                  "Price": {"type": "reformat", "layout": "$WAYS", "formats": {"out": {"file": "dml/in.dml"}},
                            "parameters": {"transform": {"file": "xfr/price.xfr"}, "reject-threshold": "never-abort"}},
                  "Keep": {"type": "intermediate-file", "parameters": {"url": "out/kept.dat"}},
                  "Out": {"type": "output-file", "parameters": {"url": "out/all.dat"}, "phase": 1}},
                 "flows": [{"from": "In.read", "to": "Deal.in"}, {"from": "Deal.out", "to": "Price.in"},
                           {"from": "Price.out", "to": "Keep.write"}, {"from": "Keep.read", "to": "Out.write"}]}
                """);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void watchersKeepEveryRecordAndChangeNoCount(int ways) throws Exception {
        Flow acrossPhases = Flow.of("Keep", "read", "Out", "write");
        session.run(0, "gde run mp/main.mp --events - -p WAYS=" + ways);
        RunEvent plain = Session.lastEvent(session.out);
        new Marks(Set.of(READ, DEALT, acrossPhases, Flow.of("Gone", "out", "Out", "write")), Map.of())
                .write(folder.resolve("marks"));
        session.run(0, "gde run mp/main.mp --events - --debug marks -p WAYS=" + ways);

        assertThat(Session.lastEvent(session.out).flows()).isEqualTo(plain.flows());
        assertThat(watched(READ)).isEqualTo(Files.readString(folder.resolve("in.dat")));
        assertThat(Watcher.files(job(), DEALT)).hasSize(ways);
        assertThat(watched(DEALT).lines().sorted())
                .isEqualTo(watched(READ).lines().sorted().toList());
        assertThat(watched(acrossPhases)).isEqualTo(Files.readString(folder.resolve("out/all.dat")));

        new Marks(Set.of(READ), Map.of()).write(folder.resolve("marks"));
        session.run(0, "gde run mp/main.mp --debug marks -p WORD=59999");
        assertThat(Watcher.files(job(), DEALT)).isEmpty();
        assertThat(watched(READ)).endsWith("59998,4\n*****,4\n60000,4\n");
        RecordLayout other = RecordLayout.of(new Dml(Host.NONE).format(Source.of(FORMAT.replace("qty", "count"))));
        assertThatThrownBy(() -> KeptRecords.read(Watcher.files(job(), READ).get(0), other, records -> true))
                .hasMessageContaining("format has changed");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aBreakpointShowsTheRecordAndEachRuleAndSteps(int ways) throws Exception {
        new Marks(Set.of(), Map.of(DEALT, "qty == 0")).write(folder.resolve("marks"));
        Controlled job = new Controlled("run mp/main.mp --debug marks -p WAYS=" + ways);
        Detail.Pause pause = job.awaitPauseAfter(null);

        assertThat(pause.fields()).containsExactly(Map.entry("id", "" + BAD), Map.entry("qty", "0"));
        assertThat(LAYOUT.describe(KeptRecords.read(pause.record(), LAYOUT), 0)).isEqualTo("id=" + BAD + ", qty=0");
        assertThat(pause.partition()).isEqualTo((BAD - 1) % ways);
        assertThat(pause.number()).isEqualTo((BAD - 1) / ways + 1);
        assertThat(pause.rules())
                .extracting(rule -> rule.target() + " " + rule.outcome() + " "
                        + rule.source().line())
                .containsExactly("out.id VALUE 2", "out.qty ERROR 3");
        assertThat(pause.rules().get(0).text()).isEqualTo("" + 2 * BAD);
        while (job.next().flows().get(2).partitions().get(pause.partition()) != pause.number() - 1) {
            assertThat(job.last.detail()).isEqualTo(pause);
        }

        job.say("step");
        Detail.Pause next = job.awaitPauseAfter(pause);
        assertThat(next.rules().get(1).text()).isEqualTo("25");
        if (ways == 1) {
            assertThat(next.fields()).containsEntry("id", "" + (BAD + 1));
        }
        job.say("continue");
        assertThat(job.status.get()).isZero();
        assertThat(Files.readAllLines(folder.resolve("out/all.dat"))).hasSize(RECORDS - 1);
    }

    @Test
    void aPausedJobCanBeFinishedOrCancelled() throws Exception {
        new Marks(Set.of(), Map.of(READ, "1 / (id - 1) > 0")).write(folder.resolve("marks"));
        Controlled cancelled = new Controlled("run mp/main.mp --debug marks");
        assertThat(cancelled.awaitPauseAfter(null).trouble()).contains("zero");
        cancelled.say("cancel");
        assertThat(cancelled.status.get()).isEqualTo(1);
        assertThat(folder.resolve("out/all.dat")).doesNotExist();

        Controlled finished = new Controlled("run mp/main.mp --debug marks");
        finished.awaitPauseAfter(null);
        finished.say("finish");
        assertThat(finished.status.get()).isZero();
    }

    @Test
    void aBreakpointThatCannotWorkIsRefused() throws IOException {
        new Marks(Set.of(), Map.of(READ, "qtty == 0")).write(folder.resolve("marks"));
        session.run(2, "gde run mp/main.mp --debug marks");
        assertThat(session.err).contains("needs --control");
        session.run(2, "gde run mp/main.mp --debug marks --control -");
        assertThat(session.err).contains("the breakpoint on In.read -> Deal.in", "qty");
    }

    @Test
    void aPreviewRunsWhatIsUpstreamAndWritesNothing() throws IOException {
        edit("\"output-file\"", "\"sort\"");
        session.run(0, "gde preview mp/main.mp Keep.read --records 2");
        assertThat(session.out.replaceAll("\\s+", " "))
                .contains("id qty", "2 25", "4 25")
                .doesNotContain("6 25");

        assertThat(preview("Price.out --first 5 -p WAYS=2").lines())
                .containsExactlyInAnyOrder("2,25", "4,25", "6,25", "8,25", "10,25");
        assertThat(preview("Price.reject")).isEqualTo(BAD + ",0\n");
        assertThat(((Detail.Sample) Session.lastEvent(session.out).detail()).isPartial())
                .isFalse();
        assertThat(preview("Deal.out --to Price.in --records 1")).isEqualTo("1,4\n");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.dat", "dml", "xfr", "mp");

        write("xfr/price.xfr", "out :: reformat(in) = begin out.id :: in.");
        assertThat(preview("Deal.out --records 1")).isEqualTo("1,4\n");
        session.run(2, "gde preview mp/main.mp Keep.read");
        assertThat(session.err).contains("price.xfr:1:");
        session.run(2, "gde preview mp/main.mp Dael.out");
        assertThat(session.err).contains("Deal");
    }

    @Test
    void aPreviewAsksBeforeItRunsAProgram() throws IOException {
        edit(
                "\"input-file\", \"parameters\": {\"url\": \"in.dat\"}, \"formats\": {\"read\"",
                "\"run-program\", \"parameters\": {\"commandline\": \"touch ran; yes 7,2\"}, \"formats\": {\"out\"");
        edit("In.read", "In.out");
        session.run(2, "gde preview mp/main.mp Price.out --events -");
        assertThat(Session.lastEvent(session.out).detail()).isEqualTo(new Detail.Choice(List.of("--allow-outside")));
        assertThat(session.err).contains("In runs a program");
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(preview("Price.out --records 2 --allow-outside")).isEqualTo("14,50\n14,50\n");
    }

    @Test
    void rejectsAreKeptWithoutAFlowToTakeThem() throws Exception {
        session.run(0, "gde run mp/main.mp");
        assertThat(new History(job().sandbox()).runs().get(0).rejects())
                .singleElement()
                .satisfies(reject -> {
                    assertThat(reject.place()).isEqualTo("record " + BAD);
                    assertThat(reject.reason()).contains("out.qty", "zero");
                    assertThat(reject.fields()).containsExactly(Map.entry("id", "" + BAD), Map.entry("qty", "0"));
                });
    }

    private String preview(String words) throws IOException {
        session.run(0, "gde preview mp/main.mp --events - " + words);
        RecordBuffer records =
                KeptRecords.read((Detail.Sample) Session.lastEvent(session.out).detail(), LAYOUT);
        return new String(records.data, 0, records.size, UTF_8);
    }

    private String watched(Flow flow) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path file : Watcher.files(job(), flow)) {
            KeptRecords.read(
                    file,
                    LAYOUT,
                    records -> text.append(new String(records.data, 0, records.size, UTF_8))
                                    .length()
                            > 0);
        }
        return text.toString();
    }

    private JobFiles job() {
        return new JobFiles(
                console(InputStream.nullInputStream(), OutputStream.nullOutputStream())
                        .sandboxAround(folder.resolve("mp/main.mp")),
                "main");
    }

    private Console console(InputStream in, OutputStream out) {
        return new Console(
                in,
                new PrintStream(out, true, UTF_8),
                new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
                folder,
                Map.of(),
                false);
    }

    private void edit(String old, String replacement) throws IOException {
        write("mp/main.mp", Files.readString(folder.resolve("mp/main.mp")).replace(old, replacement));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** A command that is known through its events and its control input, as the workbench knows it. */
    private final class Controlled {
        private final Pipe commands = Pipe.open();
        private final Pipe events = Pipe.open();
        private final BufferedReader lines = new BufferedReader(Channels.newReader(events.source(), UTF_8));
        private final CompletableFuture<Integer> status;
        private RunEvent last;

        Controlled(String command) throws IOException {
            Console console =
                    console(Channels.newInputStream(commands.source()), Channels.newOutputStream(events.sink()));
            status = CompletableFuture.supplyAsync(
                    () -> new Main(console).run(List.of((command + " --events - --control -").split(" "))));
        }

        RunEvent next() throws IOException {
            last = Session.lastEvent(lines.readLine());
            assertThat(last.isFinish()).as("%s", last).isFalse();
            return last;
        }

        Detail.Pause awaitPauseAfter(Detail.Pause earlier) throws IOException {
            while (true) {
                if (next().detail() instanceof Detail.Pause pause && !pause.equals(earlier)) {
                    return pause;
                }
            }
        }

        void say(String command) throws IOException {
            commands.sink().write(ByteBuffer.wrap(("{\"command\": \"" + command + "\"}\n").getBytes(UTF_8)));
        }
    }
}
