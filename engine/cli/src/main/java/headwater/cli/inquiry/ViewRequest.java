package headwater.cli.inquiry;

import headwater.cli.command.Packets;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.project.viewing.Scan;
import headwater.runtime.tracking.Detail;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** A page or the statistics that View Data wants of a graph, which need not be saved. */
public record ViewRequest(Graph graph, Subject subject, Scan.Query query, String filter) {

    /** Whose records are wanted, by the whole job's labels. */
    public sealed interface Subject {}

    /** A component's files. */
    public record OfDataset(String label) implements Subject {}

    /** What a watcher has kept. */
    public record OfWatcher(Flow flow) implements Subject {}

    /** The files that the previewed records of a port name to Read or Write Multiple Files. */
    public record OfNamedFiles(String label, Endpoint port, Detail.Sample names) implements Subject {}

    /** For the file that {@code --request} names. */
    public String text() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        Packets.writeText(out, GraphFile.canonicalText(graph));
        Packets.writeTexts(out, wordsOf(subject));
        out.writeInt(query.partition());
        out.writeLong(query.first());
        out.writeBoolean(query.wantsStatistics());
        Packets.writeText(out, filter);
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    static ViewRequest parse(Path graphFile, String text) throws IOException, InvalidFileException {
        DataInput in =
                new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)));
        return new ViewRequest(
                GraphFile.parse(graphFile, Packets.readText(in)).graph(),
                subjectOf(Packets.readTexts(in)),
                new Scan.Query(in.readInt(), in.readLong(), in.readBoolean()),
                Packets.readText(in));
    }

    private static List<String> wordsOf(Subject subject) {
        if (subject instanceof OfWatcher watcher) {
            return List.of(watcher.flow().from().toString(), watcher.flow().to().toString());
        }
        if (subject instanceof OfNamedFiles named) {
            Detail.Sample names = named.names();
            return List.of(
                    named.label(),
                    named.port().toString(),
                    Long.toString(names.count()),
                    Boolean.toString(names.isPartial()),
                    names.base64());
        }
        return List.of(((OfDataset) subject).label());
    }

    private static Subject subjectOf(List<String> words) {
        return switch (words.size()) {
            case 1 -> new OfDataset(words.get(0));
            case 2 -> new OfWatcher(new Flow(endpoint(words.get(0)), endpoint(words.get(1))));
            default ->
                new OfNamedFiles(
                        words.get(0),
                        endpoint(words.get(1)),
                        new Detail.Sample(
                                Long.parseLong(words.get(2)), Boolean.parseBoolean(words.get(3)), words.get(4)));
        };
    }

    private static Endpoint endpoint(String text) {
        return Endpoint.parse(text).orElseThrow();
    }
}
