package headwater.cli.remote;

import headwater.cli.command.Packets;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** This engine's files, and the script that has a host start them. */
final class Engine {
    private static final int DIGEST_DIGITS = 16;

    /** It is one compound command, so the shell has read all of it before the engine's files follow on the same stream. */
    private static final String START = """
            {
                set -eu
                home=${GDE_HOST_DIR:-$HOME/.headwater}
                engine=$home/engines/%s
                if [ ! -d "$engine" ]; then
                    find_java default-jre-headless
                    require_release
                    work=$home/engines/.new-%s
                    trap 'rm -rf "$work"' EXIT
                    trap 'exit 2' HUP INT PIPE TERM
                    (umask 077 && mkdir -p "$work/headwater/cli/remote")
                    printf '%s' | cat >"$work/headwater/cli/remote/Unpacker.class"
                    "$java" -XX:-UsePerfData -cp "$work" headwater.cli.remote.Unpacker "$work/engine" "$engine"
                    rm -rf "$work"
                fi
                exec sh "$engine/bin/gde" %s "$home" %s
            }
            """;

    private final Path root;
    private final List<Parcel> files = new ArrayList<>();

    Engine(Path root) throws IOException {
        this.root = root;
        for (String folder : List.of("bin", "lib")) {
            try (Stream<Path> all = Files.walk(root.resolve(folder))) {
                for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                    files.add(new Parcel(root, file));
                }
            }
        }
    }

    /** @param heapBytes what the engine there may use, or 0 for its default */
    String script(long heapBytes) throws IOException {
        // The launcher's functions find Java and judge its release.
        return Files.readString(root.resolve("lib/launch.sh"))
                + START.formatted(
                        version(),
                        UUID.randomUUID(),
                        unpacker(),
                        Agent.COMMAND,
                        heapBytes == 0 ? "" : "--memory=" + heapBytes);
    }

    long bytes() {
        return files.stream().mapToLong(file -> file.contents.length).sum();
    }

    /** As {@link Unpacker} reads it. */
    void send(DataOutput out) throws IOException {
        Packets.writeList(out, files, (same, file) -> {
            out.writeUTF(file.name);
            Packets.writeBytes(out, file.contents);
        });
    }

    private String version() {
        String listing = files.stream()
                .map(file -> Parcel.digest(file.contents) + " " + file.name + "\n")
                .collect(Collectors.joining());
        return Parcel.digest(listing.getBytes(StandardCharsets.UTF_8)).substring(0, DIGEST_DIGITS);
    }

    /** Its class file, in the octal escapes of printf. */
    private static String unpacker() throws IOException {
        StringBuilder escapes = new StringBuilder();
        try (InputStream in = Objects.requireNonNull(Unpacker.class.getResourceAsStream("Unpacker.class"))) {
            for (byte each : in.readAllBytes()) {
                escapes.append('\\').append(Integer.toOctalString(Byte.toUnsignedInt(each)));
            }
        }
        return escapes.toString();
    }
}
