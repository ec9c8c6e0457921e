package headwater.app.run;

import headwater.cli.command.Command;
import headwater.cli.command.Packets;
import headwater.cli.inquiry.JobRecords;
import headwater.cli.inquiry.PastRun;
import headwater.cli.inquiry.RecordsCommand;
import headwater.cli.inquiry.RunDetails;
import headwater.cli.inquiry.ViewAnswer;
import headwater.cli.inquiry.ViewCommand;
import headwater.cli.inquiry.ViewRequest;
import headwater.project.viewing.Scan;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** Asks the host that a graph runs on, through a child {@code gde}. Each call waits for the answer. */
public record HostInquiry(List<String> gde, Invocation invocation) implements JobRecords {

    @Override
    public String checkpoint() throws IOException {
        return ask(
                RecordsCommand.NAME,
                List.of(Command.spelling(RecordsCommand.CHECKPOINT)),
                (in, process) -> Packets.readText(in));
    }

    @Override
    public List<PastRun> runs() throws IOException {
        return ask(RecordsCommand.NAME, List.of(), (in, process) -> Packets.readList(in, PastRun::read));
    }

    @Override
    public RunDetails details(long sinceMillis) throws IOException {
        return ask(
                RecordsCommand.NAME,
                List.of(Command.spelling(RecordsCommand.DETAILS) + "=" + sinceMillis),
                (in, process) -> RunDetails.read(in));
    }

    /** Once it is no longer wanted, the host gives what it has found so far. */
    public Scan.Result view(ViewRequest request, BooleanSupplier isWanted, LongConsumer progress) throws IOException {
        Path file = Files.createTempFile("headwater-view", "");
        try {
            Files.writeString(file, request.text());
            return ask(
                    ViewCommand.NAME,
                    List.of("--request=" + file, "--control=-"),
                    (in, process) -> ViewAnswer.read(in, count -> {
                        progress.accept(count);
                        if (!isWanted.getAsBoolean()) {
                            JobProcess.endInput(process);
                        }
                    }));
        } finally {
            Files.delete(file);
        }
    }

    private interface Answer<T> {
        T read(DataInputStream in, Process process) throws IOException;
    }

    private <T> T ask(String command, List<String> options, Answer<T> answer) throws IOException {
        Process process = invocation.process(gde, command, options).start();
        List<String> said = new ArrayList<>();
        CompletableFuture<Void> messages =
                JobProcess.follow(process.errorReader(StandardCharsets.UTF_8), said::add, said::add);
        try (DataInputStream in = new DataInputStream(process.getInputStream())) {
            return answer.read(in, process);
        } catch (EOFException unanswered) {
            messages.join();
            throw new IOException(String.join("\n", said), unanswered);
        } finally {
            JobProcess.endInput(process);
        }
    }
}
