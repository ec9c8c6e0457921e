package headwater.project.versions;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.transport.CredentialsProvider;
import org.eclipse.jgit.transport.RemoteSession;
import org.eclipse.jgit.transport.SshSessionFactory;
import org.eclipse.jgit.transport.SshTransport;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.util.FS;
import org.jspecify.annotations.Nullable;

/** Has JGit run the user's own ssh, which knows their keys, agent, known hosts and configuration. */
final class SystemSsh extends SshSessionFactory {
    private final Map<String, String> environment;
    private final @Nullable String configured;
    private final boolean mayPrompt;

    /** @param configured git's {@code core.sshCommand} */
    SystemSsh(Map<String, String> environment, @Nullable String configured, boolean mayPrompt) {
        this.environment = environment;
        this.configured = configured;
        this.mayPrompt = mayPrompt;
    }

    void configure(Transport transport) {
        if (transport instanceof SshTransport ssh) {
            ssh.setSshSessionFactory(this);
        }
    }

    @Override
    public RemoteSession getSession(URIish uri, CredentialsProvider unused, FS files, int timeout) {
        return new RemoteSession() {
            @Override
            public Process exec(String command, int seconds) throws IOException {
                return new Awaited(new ProcessBuilder(words(uri, command)).start());
            }

            @Override
            public void disconnect() {
                // Each command has a process of its own, which JGit ends.
            }
        };
    }

    @Override
    public String getType() {
        return "system";
    }

    /** JGit asks for the status as soon as the output ends, which may be just before the process does. */
    private static final class Awaited extends Process {
        private static final int ENDING_SECONDS = 10;

        private final Process process;

        Awaited(Process process) {
            this.process = process;
        }

        @Override
        public int exitValue() {
            return process.onExit()
                    .completeOnTimeout(process, ENDING_SECONDS, TimeUnit.SECONDS)
                    .join()
                    .exitValue();
        }

        @Override
        public OutputStream getOutputStream() {
            return process.getOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return process.getInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return process.getErrorStream();
        }

        @Override
        public int waitFor() throws InterruptedException {
            return process.waitFor();
        }

        @Override
        public void destroy() {
            process.destroy();
        }
    }

    private List<String> words(URIish uri, String command) {
        String own = environment.getOrDefault("GIT_SSH_COMMAND", configured);
        List<String> words =
                new ArrayList<>(own == null ? List.of("ssh") : List.of("sh", "-c", own + " \"$@\"", "ssh"));
        if (!mayPrompt) {
            words.addAll(List.of("-o", "BatchMode=yes"));
        }
        if (uri.getPort() > 0) {
            words.addAll(List.of("-p", Integer.toString(uri.getPort())));
        }
        words.addAll(List.of("--", (uri.getUser() == null ? "" : uri.getUser() + "@") + uri.getHost(), command));
        return words;
    }
}
