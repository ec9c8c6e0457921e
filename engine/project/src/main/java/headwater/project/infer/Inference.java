package headwater.project.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.project.copybook.Copybook;
import headwater.project.proposal.Choices;
import headwater.project.proposal.NoProposal;
import headwater.project.proposal.Proposal;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/** The way in: from a file to a proposal. */
public final class Inference {
    private static final int GZIP_BUFFER = 1 << 16;
    private static final int LARGEST_COPYBOOK_MEGABYTES = 8;

    private Inference() {}

    /**
     * Takes a file as a COBOL copybook if its name says so, and otherwise as delimited data, all of which it reads.
     * Throws {@link NoProposal} if the file is faulty or leaves a choice open.
     */
    public static Proposal propose(Path file, Choices choices) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        String name = String.valueOf(file.getFileName());
        try (InputStream raw = Files.newInputStream(file);
                InputStream bytes = name.endsWith(".gz") ? new GZIPInputStream(raw, GZIP_BUFFER) : raw) {
            return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(cob|cbl|cpy)(\\.gz)?")
                    ? Copybook.convert(source(bytes), choices)
                    : new DelimitedFile(bytes, choices).propose();
        } catch (EOFException cut) {
            throw new IOException("its gzip data is cut short", cut);
        }
    }

    private static String source(InputStream copybook) throws IOException {
        byte[] bytes = copybook.readNBytes((LARGEST_COPYBOOK_MEGABYTES << 20) + 1);
        if (bytes.length > LARGEST_COPYBOOK_MEGABYTES << 20) {
            throw new NoProposal(0, "a copybook cannot be larger than " + LARGEST_COPYBOOK_MEGABYTES + " MB");
        }
        return new String(bytes, UTF_8);
    }
}
