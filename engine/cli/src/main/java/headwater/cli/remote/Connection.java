package headwater.cli.remote;

import headwater.cli.command.Console;
import headwater.project.viewing.Amounts;
import headwater.runtime.thread.Daemons;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;

/** A running ssh. What it and the host say for people is passed on as it comes. */
final class Connection implements AutoCloseable {
    /** The status with which ssh reports a failure of its own. */
    static final int LOST = 255;

    private static final int CHARACTERS_KEPT = 1000;
    private static final int CLOSING_MILLISECONDS = 3000;

    final DataInputStream in;
    final DataOutputStream out;

    private final Host host;
    private final Console console;
    private final Process ssh;
    private final Thread messages;
    private volatile String lastWords = "";

    Connection(Host host, Console console) throws IOException {
        this.host = host;
        this.console = console;
        ssh = new ProcessBuilder(host.shell(console)).start();
        in = new DataInputStream(ssh.getInputStream());
        out = new DataOutputStream(ssh.getOutputStream());
        messages = Daemons.start("ssh messages", this::passMessages);
    }

    /** Has an {@link Agent} started, and brings the engine first if the host lacks it. */
    void startAgent(Engine engine, long heapBytes) throws IOException {
        out.write(engine.script(heapBytes).getBytes(StandardCharsets.UTF_8));
        out.flush();
        // A login script may print anything first.
        for (String line = readLine(); !line.endsWith(Agent.READY); line = readLine()) {
            if (line.endsWith(Unpacker.WANTED)) {
                console.err()
                        .println("Bringing the engine to " + host.name() + " (" + Amounts.bytes(engine.bytes()) + ")");
                engine.send(out);
                out.flush();
            }
        }
    }

    /** Shows the host's {@link Lifeline} that this end is alive, with empty lines. */
    void keepAlive() {
        Daemons.start("heartbeat", () -> {
            try {
                while (!ssh.waitFor(Lifeline.BEAT.toMillis(), TimeUnit.MILLISECONDS)) {
                    sendLine("");
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        });
    }

    synchronized void sendLine(String line) {
        try {
            out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException ended) {
            // Its status will say why.
        }
    }

    /** Waits for ssh and for its last messages, and gives its exit status. */
    int awaitEnd() {
        int status = ssh.onExit().join().exitValue();
        try {
            // A proxy or a shared connection may keep the stream open.
            messages.join(CLOSING_MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return status;
    }

    String lastWords() {
        return lastWords.replace("\r", "").strip();
    }

    @Override
    public void close() {
        ssh.toHandle().destroy();
    }

    private String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.readUnsignedByte(); next != '\n'; next = in.readUnsignedByte()) {
            line.append((char) next);
        }
        return line.toString();
    }

    private void passMessages() {
        char[] buffer = new char[CHARACTERS_KEPT];
        try (Reader reader = ssh.errorReader(StandardCharsets.UTF_8)) {
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                String text = new String(buffer, 0, count);
                console.err().print(text);
                console.err().flush();
                String all = lastWords + text;
                lastWords = all.substring(Math.max(0, all.length() - CHARACTERS_KEPT));
            }
        } catch (IOException closed) {
            // It has ended.
        }
    }
}
