package headwater.cli.remote;

import headwater.cli.command.Console;
import headwater.cli.command.Installation;
import headwater.cli.command.Packets;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.cli.run.Control;
import headwater.cli.run.EventLog;
import headwater.cli.run.Signals;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.runtime.thread.Daemons;
import headwater.runtime.tracking.RunEvent;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Map;
import java.util.Objects;

/** Carries one command to a host, and its output and exit status back. */
final class Visit {
    private final Host host;
    private final Errand errand;
    private final Console console;
    private volatile boolean isCancelled;
    /** Whether the host has been given the command. Until then nothing has run. */
    private boolean isStarted;

    Visit(Host host, Errand errand, Console console) {
        this.host = host;
        this.errand = errand;
        this.console = console;
    }

    Status run() {
        try (EventLog events = EventLog.open(errand.options.events(), console)) {
            EventRelay relay = new EventRelay(events, console);
            try {
                return connect(relay);
            } catch (IOException failure) {
                String place = failure instanceof FileSystemException system ? system.getFile() + ": " : "";
                throw refusal("gde: " + place + TextFiles.reason(failure), relay);
            } catch (InvalidFileException | Refusal refused) {
                throw refusal(String.valueOf(refused.getMessage()), relay);
            }
        }
    }

    private static Refusal refusal(String message, EventRelay relay) {
        relay.finish(RunEvent.Status.FAILED, message);
        return new Refusal(message);
    }

    private Status connect(EventRelay relay) throws IOException, InvalidFileException {
        Map<String, Parcel> files = errand.files();
        Request request = errand.request();
        String mirror = Mirror.nameFor(errand.sandbox);
        Engine engine = new Engine(Installation.folder("gde: --host"));
        long heapBytes = errand.heapBytes();
        boolean isControlled = errand.options.isControlled();
        try (Connection connection = new Connection(host, console)) {
            if (isControlled) {
                Daemons.start("control", () -> passCommands(connection));
            }
            return Signals.cancelling(() -> cancel(connection), () -> {
                try {
                    connection.startAgent(engine, heapBytes);
                    Packets.writeText(connection.out, mirror);
                    String folder = Mirror.send(files, connection.in, connection.out);
                    start(connection, request);
                    passOutput(connection, folder, relay);
                } catch (IOException ended) {
                    // Only the end of ssh breaks its streams, and its status and messages say why.
                }
                return conclude(connection, relay);
            });
        }
    }

    private synchronized void start(Connection connection, Request request) throws IOException {
        if (!isCancelled) {
            isStarted = true;
            request.write(connection.out);
            connection.out.flush();
            connection.keepAlive();
        }
    }

    private void passOutput(Connection connection, String hostFolder, EventRelay relay) throws IOException {
        if (errand.options.events() == null) {
            connection.in.transferTo(console.out());
        } else {
            relay.pass(
                    connection.in,
                    hostFolder,
                    Objects.requireNonNull(errand.sandbox.root().getParent()));
        }
    }

    private void passCommands(Connection connection) {
        BufferedReader lines = console.lines();
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                pass(line, connection);
            }
        } catch (IOException lost) {
            // That cancels, as its end does.
        }
        cancel(connection);
    }

    /** A job that has not started cannot be paused, so until then only a cancellation counts. */
    private synchronized void pass(String line, Connection connection) {
        if (isStarted) {
            connection.sendLine(line);
        } else if (!line.isBlank() && Control.isCancel(line, console, null)) {
            cancel(connection);
        }
    }

    private synchronized void cancel(Connection connection) {
        if (isStarted && errand.runsGraph()) {
            connection.sendLine(Control.CANCELLING_LINE);
        } else {
            isCancelled = true;
            connection.close();
        }
    }

    private Status conclude(Connection connection, EventRelay relay) {
        int code = connection.awaitEnd();
        String said = connection.lastWords();
        if (isCancelled) {
            relay.finish(RunEvent.Status.CANCELLED, "");
            console.err().println("gde: cancelled");
            return Status.FAILED;
        }
        if (!isStarted) {
            String reason = host.diagnose(said, code);
            relay.finish(RunEvent.Status.FAILED, reason + "\n" + said);
            console.err().println("gde: " + reason);
            return Status.REFUSED;
        }
        for (Status status : Status.values()) {
            if (status.code() == code) {
                relay.finish(RunEvent.Status.FAILED, said);
                return status;
            }
        }
        String reason = "the connection to " + host.name()
                + " was lost, or the engine there was killed. A job that was running is"
                + " cancelled; gde history --host " + host.name() + " says how it ended";
        relay.finish(RunEvent.Status.FAILED, reason);
        console.err().println("gde: " + reason);
        return Status.FAILED;
    }
}
