package headwater.cli.remote;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.thread.Daemons;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An sshd on loopback with throw-away keys, an ssh that reads only its own configuration, and an engine to bring. */
final class SshServer implements AutoCloseable {
    /** The system property that gives the path of sshd. */
    static final String PROGRAM = "headwater.sshd";

    /** Adds its arguments to {@link #commandLines}, writes its process's number to {@link #lastProcess}, and becomes ssh. */
    final Path ssh;

    final Path commandLines;
    final Path lastProcess;
    final Path home;
    final Path engine;

    private final Path folder;
    private final Process server;

    SshServer(Path folder) throws Exception {
        this.folder = folder;
        home = Files.createDirectory(folder.resolve("home of the host"));
        commandLines = folder.resolve("command-lines");
        lastProcess = folder.resolve("last-process");
        engine = folder.resolve("engine");
        makeEngine();
        for (String key : List.of("host", "user", "stranger")) {
            Process making =
                    new ProcessBuilder("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder + "/" + key).start();
            assertThat(making.waitFor()).isZero();
        }
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Files.writeString(home.resolve(".bashrc"), "printf 'Welcome'\n");
        program("old/bin/java", "echo 'openjdk version \"11.0.2\"' >&2");
        write("known_hosts", "test " + Files.readString(folder.resolve("host.pub")));
        write("sshd_config", """
                ListenAddress 127.0.0.1:$PORT
                HostKey $FOLDER/host
                AuthorizedKeysFile $FOLDER/user.pub
                AuthenticationMethods publickey
                PermitUserRC no
                PidFile none
                StrictModes no
                AcceptEnv JAVA_HOME
                SetEnv "HOME=$HOME" GDE_JAVA_OPTIONS=-XX:TieredStopAtLevel=1
                """.replace("$PORT", "" + port));
        write("ssh_config", """
                Host unknown
                  HostName ::1
                Host untrusted
                  HostKeyAlias other
                Host stranger
                  IdentityFile $FOLDER/stranger
                Host * !stranger
                  IdentityFile $FOLDER/user
                Host no-java
                  SetEnv JAVA_HOME=$FOLDER/none
                Host old-java
                  SetEnv JAVA_HOME=$FOLDER/old
                Host *
                  HostName 127.0.0.1
                  AddressFamily inet
                  Port $PORT
                  HostKeyAlias test
                  IdentitiesOnly yes
                  IdentityAgent none
                  KexAlgorithms curve25519-sha256
                  UserKnownHostsFile $FOLDER/known_hosts
                  GlobalKnownHostsFile /dev/null
                  SetEnv JAVA_HOME=$JAVA
                """.replace("$PORT", "" + port).replace("$JAVA", System.getProperty("java.home")));
        ssh = program("ssh", """
                echo "$@" >>$FOLDER/command-lines
                echo $$ >$FOLDER/last-process
                exec ssh -F $FOLDER/ssh_config "$@"
                """);
        server = new ProcessBuilder(System.getProperty(PROGRAM), "-D", "-e", "-f", folder + "/sshd_config").start();
        BufferedReader log = server.errorReader();
        assertThat(log.readLine()).startsWith("Server listening");
        Daemons.start("sshd's log", () -> log.lines().forEach(line -> {}));
    }

    @Override
    public void close() {
        server.toHandle().destroy();
        server.onExit().join();
    }

    /** The real launcher, with one jar that points to the classes under test. */
    private void makeEngine() throws IOException {
        Path launcher = Path.of(System.getProperty("headwater.home"), "engine/cli/src/launcher");
        try (Stream<Path> files = Files.walk(launcher)) {
            for (Path file : files.toList()) {
                Files.copy(file, engine.resolve(launcher.relativize(file)));
            }
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(":"))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(engine.resolve("lib/engine.jar")), manifest).close();
    }

    private Path program(String name, String text) throws IOException {
        return Files.setPosixFilePermissions(
                write(name, "#!/bin/sh\n" + text), PosixFilePermissions.fromString("rwx------"));
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(
                file, text.replace("$FOLDER", folder.toString()).replace("$HOME", home.toString()));
    }
}
