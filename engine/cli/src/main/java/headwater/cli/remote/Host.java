package headwater.cli.remote;

import headwater.cli.command.Console;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Another computer, by a name that ssh knows. */
public record Host(String name) {
    public static final String WANTED = "a host's name, such as etl1, me@etl1 or ssh://etl1:2222";

    /** No part starts with a dash or holds what a shell reads, since ssh may put the parts into a proxy's command. */
    private static final Pattern NAME = Pattern.compile("(ssh://)?(\\w[\\w.@-]*@)?[\\w:][\\w.:-]*");

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** The command that starts a shell there, which reads its script from standard input. */
    List<String> shell(Console console) {
        List<String> words = new ArrayList<>();
        if (File.separatorChar == '/') {
            // Ctrl+C reaches ssh too, which must live on to carry the cancellation and its outcome.
            words.addAll(List.of("sh", "-c", "trap '' INT; exec \"$@\"", "gde"));
        }
        words.add(console.environment().getOrDefault("GDE_SSH", "ssh"));
        words.addAll(List.of("-T", "-o", "RemoteCommand=none", "-o", "ServerAliveInterval=15"));
        if (!console.isTerminal()) {
            // Nobody would see a question, or a long wait.
            words.addAll(List.of("-o", "BatchMode=yes", "-o", "ConnectTimeout=20"));
        }
        words.addAll(List.of("--", name, "sh"));
        return words;
    }

    /** Why nothing could be started there, going by what ssh and the host said and by ssh's exit status. */
    String diagnose(String said, int status) {
        if (said.contains("Could not resolve hostname")) {
            return "the host " + name + " is unknown; check the name, or add it to ~/.ssh/config";
        }
        if (said.contains("Host key verification failed")) {
            return "ssh does not trust the key of " + name + "; run 'ssh " + name
                    + "' in a terminal, and check the key";
        }
        if (said.contains("Permission denied (") || said.contains("Too many authentication failures")) {
            return name
                    + " refused your key; see that it is authorised there, and that ssh-agent holds it if it has a passphrase";
        }
        if (said.contains("Java 17 or later is needed")) {
            return name + " needs Java 17 or later, in the PATH or JAVA_HOME that 'ssh " + name + " env' shows";
        }
        if (said.contains("No space left on device") || said.contains("Disk quota exceeded")) {
            return "the disk of " + name + " is full; make room, or set GDE_HOST_DIR there to a folder on another disk";
        }
        return (status == Connection.LOST ? "could not connect to " : "could not start the engine on ") + name;
    }
}
