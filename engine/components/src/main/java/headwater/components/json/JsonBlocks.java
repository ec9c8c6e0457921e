package headwater.components.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import headwater.components.reading.LineRejector;
import headwater.components.reading.Lines;
import headwater.components.values.LegalText;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Field;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;

/** One worker's way from blocks of JSON to records. */
final class JsonBlocks {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Lines.LONGEST)
                    .maxNumberLength(DecimalRegister.MOST_DIGITS)
                    .build())
            .build();

    private final RecordLayout layout;
    private final String charset;
    private final Context context;
    private final Output records;
    private final LineRejector rejector;
    private final JsonBinder binder;
    private final Register record;

    JsonBlocks(RecordLayout layout, Charset charset, Context context, LineRejector rejector) {
        this.layout = layout;
        this.charset = charset.name();
        this.context = context;
        this.rejector = rejector;
        records = context.output("read");
        binder = JsonBinder.of(Field.of("", layout.type()));
        record = layout.newRegister();
    }

    /** Takes over a block of whole lines, with an object on each. */
    void parseLines(PooledBuffer block) {
        byte[] data = block.data;
        int line = 0;
        for (int start = 0; start < block.size; ) {
            int sound = takeSoundLines(data, start, block.size);
            line += Lines.count(data, start, sound);
            start = sound;
            if (start == block.size) {
                break;
            }
            int end = Lines.end(data, start, block.size);
            int textEnd = Lines.textEnd(data, start, end);
            line++;
            try {
                if (ArrayFraming.skipSpace(data, start, end) < end) {
                    take(data, start, textEnd, line);
                }
            } catch (IOException malformed) {
                String advice = malformed instanceof JsonEOFException
                        ? "; each object must be on one line, or all of them in one array"
                        : "";
                rejector.reject(data, start, textEnd, line, explain(malformed) + advice);
            }
            start = end;
        }
        context.advance(line);
        block.release();
    }

    /** Takes over a block of whole elements. Bad syntax is fatal here, since it leaves in doubt where the next begins. */
    void parseElements(PooledBuffer block, boolean isLast) {
        byte[] data = block.data;
        int line = 1;
        int counted = 0;
        boolean isClosed = false;
        for (int at = 0; isLast ? !isClosed : at < block.size; ) {
            int start = ArrayFraming.skipSpace(data, at, block.size);
            int end = ArrayFraming.elementEnd(data, start, block.size);
            line += Lines.count(data, counted, start);
            counted = start;
            try {
                if (start < end) {
                    take(data, start, end, line);
                }
            } catch (IOException malformed) {
                throw rejector.failure(data, start, end, line, explain(malformed));
            }
            if (end == block.size || data[end] == '}') {
                throw rejector.failure(data, start, end, line, "the array is never closed with ]");
            }
            if (start == end) {
                throw rejector.failure(
                        data, start, end + 1, line, "malformed JSON: expected an object after the comma");
            }
            isClosed = data[end] == ']';
            at = end + 1;
            int rest = isClosed ? ArrayFraming.skipSpace(data, at, block.size) : block.size;
            if (rest < block.size) {
                throw rejector.failure(
                        data, rest, block.size, line + Lines.count(data, counted, rest), JsonScript.GOES_ON);
            }
        }
        context.advance(line - 1L + Lines.count(data, counted, block.size));
        block.release();
    }

    /**
     * Takes lines with one parser, which costs more to make than a line does to read, for as long as each is one good
     * record. Returns the start of the first that is not, whose fault is found when it is read by itself.
     */
    private int takeSoundLines(byte[] data, int from, int to) {
        int start = from;
        try (JsonParser json = JSON.createParser(data, from, to - from)) {
            while (start < to) {
                int end = Lines.end(data, start, to);
                if (ArrayFraming.skipSpace(data, start, end) < end) {
                    LegalText.require(data, start, end, charset);
                    json.nextToken();
                    binder.read(json, record);
                    int after = from + (int) json.currentLocation().getByteOffset();
                    if (after > end || ArrayFraming.skipSpace(data, after, end) < end) {
                        return start;
                    }
                    layout.append(record, records.buffer());
                    records.added();
                }
                start = end;
            }
            return to;
        } catch (IOException | DmlException unsound) {
            return start;
        }
    }

    /** Makes a record of the value, or rejects it if it is JSON that does not fit the format. */
    private void take(byte[] data, int from, int to, int line) throws IOException {
        try {
            LegalText.require(data, from, to, charset);
            try (JsonParser json = JSON.createParser(data, from, to - from)) {
                json.nextToken();
                binder.read(json, record);
                requireEnd(json);
            }
            layout.append(record, records.buffer());
            records.added();
        } catch (DmlException error) {
            requireSyntax(data, from, to);
            rejector.reject(data, from, to, line, LineRejector.explain(error));
        }
    }

    private static void requireSyntax(byte[] data, int from, int to) throws IOException {
        try (JsonParser json = JSON.createParser(new String(data, from, to - from, UTF_8))) {
            json.nextToken();
            json.skipChildren();
            requireEnd(json);
        }
    }

    private static void requireEnd(JsonParser json) throws IOException {
        if (json.nextToken() != null) {
            throw new IOException("another value follows the first");
        }
    }

    /** The library's message, without what it adds about its own settings and sources. */
    private static String explain(IOException malformed) {
        String message = String.valueOf(
                malformed instanceof JsonProcessingException json ? json.getOriginalMessage() : malformed.getMessage());
        for (String aside :
                List.of(" (start marker at", " (for ", ": enable `", " (not recognized as one", ", from `")) {
            int at = message.indexOf(aside);
            message = at < 0 ? message : message.substring(0, at);
        }
        return "malformed JSON: " + message;
    }
}
