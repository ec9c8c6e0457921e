package headwater.runtime.tracking;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes events as JSON Lines, flushing each. The caller closes the stream. */
public final class EventWriter {
    private final JsonGenerator json;

    public EventWriter(OutputStream out) throws IOException {
        json = new JsonFactory().setRootValueSeparator("").createGenerator(out);
    }

    public void write(RunEvent event) throws IOException {
        json.writeStartObject();
        json.writeStringField("event", event.isFinish() ? "finish" : "progress");
        if (event.isFinish()) {
            writeWord("status", event.status());
        }
        writeRounded("seconds", event.seconds());
        writeIfPresent("phase", event.phase());
        json.writeArrayFieldStart("flows");
        for (FlowCount flow : event.flows()) {
            write(flow);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("components");
        for (ComponentProgress component : event.components()) {
            write(component);
        }
        json.writeEndArray();
        if (event.failure() != null) {
            write(event.failure());
        }
        if (!event.messages().isEmpty()) {
            json.writeArrayFieldStart("messages");
            for (String message : event.messages()) {
                json.writeString(message);
            }
            json.writeEndArray();
        }
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    private void write(FlowCount flow) throws IOException {
        json.writeStartObject();
        json.writeStringField("from", flow.from());
        json.writeStringField("to", flow.to());
        json.writeNumberField("records", flow.records());
        json.writeNumberField("bytes", flow.bytes());
        json.writeArrayFieldStart("partitions");
        for (long records : flow.partitions()) {
            json.writeNumber(records);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void write(ComponentProgress component) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", component.name());
        writeWord("state", component.state());
        json.writeNumberField("records-in", component.recordsIn());
        json.writeNumberField("records-out", component.recordsOut());
        json.writeNumberField("rejects", component.rejects());
        if (!component.tallies().isEmpty()) {
            json.writeObjectFieldStart("tallies");
            for (Map.Entry<String, Long> tally : component.tallies().entrySet()) {
                json.writeNumberField(tally.getKey(), tally.getValue());
            }
            json.writeEndObject();
        }
        writeRounded("cpu-seconds", component.cpuSeconds());
        json.writeNumberField("spilled-bytes", component.spilledBytes());
        if (component.fraction() != null) {
            writeRounded("fraction", component.fraction());
        }
        writeIfPresent("waits-for", component.waitsFor());
        json.writeEndObject();
    }

    private void write(Failure failure) throws IOException {
        json.writeObjectFieldStart("failure");
        writeIfPresent("component", failure.component());
        json.writeStringField("message", failure.message());
        Failure.SourceLine source = failure.source();
        if (source != null) {
            writeIfPresent("parameter", source.parameter());
            writeIfPresent("file", source.file());
            json.writeNumberField("line", source.line());
            json.writeNumberField("column", source.column());
        }
        json.writeEndObject();
    }

    private void writeWord(String name, Enum<?> word) throws IOException {
        json.writeStringField(name, word.name().toLowerCase(Locale.ROOT));
    }

    private void writeRounded(String name, double value) throws IOException {
        json.writeNumberField(name, Math.round(value * 1000) / 1000.0);
    }

    private void writeIfPresent(String name, @Nullable String text) throws IOException {
        if (text != null) {
            json.writeStringField(name, text);
        }
    }
}
