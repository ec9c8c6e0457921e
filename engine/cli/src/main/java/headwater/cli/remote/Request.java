package headwater.cli.remote;

import headwater.cli.command.Packets;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A command for a host. It travels on the connection's standard input, so no shell reads it and no list of processes
 * shows it.
 *
 * @param sandbox its folder in the {@link Mirror}
 * @param folder the current one, in the mirror
 * @param secrets are added to the host's environment
 * @param deployed the text of the graph that a deployed script holds; otherwise empty
 */
record Request(
        String sandbox,
        String folder,
        List<String> words,
        List<Attachment> attachments,
        Map<String, String> secrets,
        String deployed,
        boolean isTerminal) {

    /** A file that an option names. It keeps its name, since a parameter set's is part of the job's. */
    record Attachment(String option, String name, String text) {}

    void write(DataOutput out) throws IOException {
        Packets.writeText(out, sandbox);
        Packets.writeText(out, folder);
        Packets.writeTexts(out, words);
        Packets.writeList(
                out, attachments, (same, file) -> Packets.writeTexts(out, List.of(file.option, file.name, file.text)));
        Packets.writeMap(out, secrets);
        Packets.writeText(out, deployed);
        out.writeBoolean(isTerminal);
    }

    static Request read(DataInput in) throws IOException {
        return new Request(
                Packets.readText(in),
                Packets.readText(in),
                Packets.readTexts(in),
                Packets.readList(in, Packets::readTexts).stream()
                        .map(parts -> new Attachment(parts.get(0), parts.get(1), parts.get(2)))
                        .toList(),
                Packets.readMap(in),
                Packets.readText(in),
                in.readBoolean());
    }
}
