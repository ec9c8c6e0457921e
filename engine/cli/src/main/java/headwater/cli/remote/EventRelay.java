package headwater.cli.remote;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import headwater.cli.command.Console;
import headwater.cli.run.EventLog;
import headwater.runtime.tracking.EventReader;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Passes a host's events on as those of this process, and sees that the last of them is a finish. */
final class EventRelay {
    private final EventLog events;
    private final Console console;
    private RunEvent latest = new RunEvent(RunEvent.Status.RUNNING, 0, List.of(), List.of(), null);

    EventRelay(EventLog events, Console console) {
        this.events = events;
        this.console = console;
    }

    /** A place in a DML file under the host's folder becomes that in this computer's, so that it can be opened. */
    void pass(InputStream output, String hostFolder, Path ownFolder) throws IOException {
        String there = fileMember(hostFolder + "/");
        String here = fileMember(ownFolder.toString().replaceFirst("/$", "") + File.separator);
        BufferedReader lines = new BufferedReader(new InputStreamReader(output, StandardCharsets.UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            try {
                EventReader.parse(line.replace(there, here)).ifPresent(this::write);
            } catch (IOException notAnEvent) {
                console.err().println(line);
            }
        }
    }

    /** Does nothing if the host has reported the finish. */
    void finish(RunEvent.Status status, String reason) {
        if (!latest.isFinish()) {
            Failure failure = status == RunEvent.Status.FAILED ? new Failure(null, reason, null) : null;
            write(new RunEvent(status, latest.seconds(), latest.flows(), List.of(), failure));
        }
    }

    private void write(RunEvent event) {
        latest = event;
        events.write(event);
    }

    private static String fileMember(String start) {
        return "\"file\":\"" + new String(JsonStringEncoder.getInstance().quoteAsString(start));
    }
}
