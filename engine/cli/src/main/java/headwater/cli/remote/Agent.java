package headwater.cli.remote;

import headwater.cli.command.Console;
import headwater.cli.command.Packets;
import headwater.cli.command.Status;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host's end of a connection: it takes the sandbox's files and one command, and performs that in this process. */
public final class Agent {
    public static final String COMMAND = "agent";
    static final String READY = "headwater: ready";

    /** Runs a command line, and gives its exit status. */
    public interface Performer {
        /** A {@code run} takes the deployed graph, if there is one, in place of its file. */
        int perform(List<String> words, @Nullable Graph deployed, Console console);
    }

    private final Console process;
    private final Performer performer;
    private final Lifeline lifeline;

    public Agent(Console process, Performer performer) {
        this.process = process;
        this.performer = performer;
        lifeline = new Lifeline(process.in(), Lifeline.PATIENCE);
    }

    /** Takes the folder that holds all that is brought to this host, and gives the exit status. */
    public int serve(Path home) {
        DataInputStream in = new DataInputStream(lifeline);
        process.out().println(READY);
        try {
            Mirror mirror = new Mirror(
                    home.resolve("sandboxes").resolve(Packets.readText(in)).normalize());
            boolean isNew = !Files.exists(mirror.folder);
            mirror.receive(in, new DataOutputStream(process.out()));
            Request request = Request.read(in);
            if (isNew) {
                process.err().println("The host's copy of the sandbox is " + mirror.folder.resolve(request.sandbox()));
            }
            int status = perform(request, mirror.folder);
            // The other end may wake up again, and has not been told why the job ended.
            return lifeline.isLost() ? Connection.LOST : status;
        } catch (IOException failure) {
            String place = failure instanceof FileSystemException system ? system.getFile() : home.toString();
            process.err().println("cannot write " + place + ": " + TextFiles.reason(failure));
        } catch (InvalidFileException invalid) {
            process.err().println(invalid.getMessage());
        }
        return Status.REFUSED.code();
    }

    private int perform(Request request, Path mirror) throws IOException, InvalidFileException {
        Files.createDirectories(mirror.resolve(request.sandbox()).resolve(Sandbox.GRAPH_FOLDER));
        Map<String, String> environment = new HashMap<>(process.environment());
        environment.putAll(request.secrets());
        Console console = new Console(
                lifeline,
                guarded(process.out()),
                guarded(process.err()),
                Files.createDirectories(mirror.resolve(request.folder())),
                environment,
                request.isTerminal());
        Graph deployed = request.deployed().isEmpty()
                ? null
                : GraphFile.parse(Path.of("the deployed graph"), request.deployed())
                        .graph();
        List<String> words = new ArrayList<>(request.words());
        List<Path> made = new ArrayList<>();
        try {
            for (Request.Attachment attachment : request.attachments()) {
                Path folder = Files.createTempDirectory("headwater-");
                Path file = folder.resolve(attachment.name());
                made.addAll(List.of(file, folder));
                Files.writeString(file, attachment.text());
                words.add(1, "--" + attachment.option() + "=" + file);
            }
            return performer.perform(words, deployed, console);
        } finally {
            console.out().flush();
            for (Path path : made) {
                Files.deleteIfExists(path);
            }
        }
    }

    private PrintStream guarded(PrintStream stream) {
        return new PrintStream(new BufferedOutputStream(lifeline.guard(stream)), true, StandardCharsets.UTF_8);
    }
}
