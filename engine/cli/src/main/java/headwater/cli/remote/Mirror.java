package headwater.cli.remote;

import headwater.cli.command.Packets;
import headwater.graph.file.TextFiles;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.journal.FileNames;
import java.io.DataInput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/**
 * The folder on a host that holds the copy of a sandbox, and both sides of the exchange that brings it up to date. Only
 * files that differ are sent, and only files that were once brought are ever removed.
 */
final class Mirror {
    private static final String IDENTITY_FILE = "host-identity";
    private static final int IDENTITY_DIGITS = 8;

    final Path folder;

    Mirror(Path folder) {
        this.folder = folder;
    }

    /** The folder's name. A number in the sandbox's state keeps it apart from others of its name, wherever it is moved. */
    static synchronized String nameFor(Sandbox sandbox) throws IOException {
        Path file = Files.createDirectories(sandbox.stateFolder()).resolve(IDENTITY_FILE);
        try (RandomAccessFile kept = new RandomAccessFile(file.toFile(), "rw")) {
            kept.getChannel().lock();
            String identity = kept.readLine();
            if (identity == null) {
                identity = UUID.randomUUID().toString().substring(0, IDENTITY_DIGITS);
                kept.writeBytes(identity + "\n");
            }
            return sandbox.root().getFileName() + "-" + FileNames.escape(identity.strip());
        }
    }

    /** Gives the folder's path on the host, once the files are there. */
    static String send(Map<String, Parcel> files, DataInput in, DataOutputStream out) throws IOException {
        Map<String, String> states = new LinkedHashMap<>();
        files.forEach((name, file) -> states.put(name, state(file)));
        Packets.writeMap(out, states);
        out.flush();
        for (String name : Packets.readTexts(in)) {
            Parcel file = Objects.requireNonNull(files.get(name));
            out.writeBoolean(file.isExecutable);
            Packets.writeBytes(out, file.contents);
        }
        out.flush();
        return Packets.readText(in);
    }

    void receive(DataInput in, DataOutputStream out) throws IOException {
        Map<String, String> states = Packets.readMap(in);
        Files.createDirectories(folder);
        try (FileChannel turn =
                FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            removeAllBut(states.keySet());
            List<String> wanted = new ArrayList<>();
            for (Map.Entry<String, String> offered : states.entrySet()) {
                Path file = folder.resolve(offered.getKey());
                if (!Files.isRegularFile(file)
                        || !state(new Parcel(folder, file)).equals(offered.getValue())) {
                    wanted.add(offered.getKey());
                }
            }
            Packets.writeTexts(out, wanted);
            out.flush();
            for (String name : wanted) {
                replace(folder.resolve(name), in.readBoolean(), Packets.readBytes(in));
            }
        }
        Packets.writeText(out, folder.toString());
        out.flush();
    }

    private static String state(Parcel file) {
        return Parcel.digest(file.contents) + (file.isExecutable ? " executable" : "");
    }

    private void removeAllBut(Set<String> names) throws IOException {
        Path list = folder.resolve(".brought");
        List<String> before = Files.exists(list) ? Files.readAllLines(list) : List.of();
        List<String> now = names.stream().map(FileNames::escape).toList();
        for (String old : before) {
            if (!names.contains(FileNames.unescape(old))) {
                Files.deleteIfExists(folder.resolve(FileNames.unescape(old)));
            }
        }
        // A host whose disk is full must still be able to roll a job back.
        if (!now.equals(before)) {
            TextFiles.replace(list, String.join("\n", now));
        }
    }

    /** A job that is starting sees the old file or the new one. */
    private void replace(Path file, boolean isExecutable, byte[] contents) throws IOException {
        Path draft = folder.resolve(".arriving");
        try {
            Files.write(draft, contents);
            Files.setPosixFilePermissions(
                    draft, PosixFilePermissions.fromString(isExecutable ? "rwx------" : "rw-------"));
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
