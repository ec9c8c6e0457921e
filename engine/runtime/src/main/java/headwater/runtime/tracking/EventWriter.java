package headwater.runtime.tracking;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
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
            writeTexts("messages", event.messages());
        }
        if (event.detail() instanceof Detail.Pause pause) {
            write(pause);
        } else if (event.detail() instanceof Detail.Sample sample) {
            write(sample);
        } else if (event.detail() instanceof Detail.Choice choice) {
            writeTexts("options", choice.options());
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
        writeNumbers("partitions", flow.partitions());
        if (!flow.partitionBytes().isEmpty()) {
            writeNumbers("partition-bytes", flow.partitionBytes());
        }
        json.writeEndObject();
    }

    private void writeNumbers(String name, List<Long> numbers) throws IOException {
        json.writeArrayFieldStart(name);
        for (long number : numbers) {
            json.writeNumber(number);
        }
        json.writeEndArray();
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
        if (!component.partitions().isEmpty()) {
            json.writeArrayFieldStart("partitions");
            for (ComponentProgress partition : component.partitions()) {
                write(partition);
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private void write(Failure failure) throws IOException {
        json.writeObjectFieldStart("failure");
        writeIfPresent("component", failure.component());
        json.writeStringField("message", failure.message());
        write(failure.source());
        json.writeEndObject();
    }

    private void write(Detail.Pause pause) throws IOException {
        json.writeObjectFieldStart("pause");
        json.writeStringField("from", pause.from());
        json.writeStringField("to", pause.to());
        json.writeNumberField("partition", pause.partition());
        json.writeNumberField("number", pause.number());
        json.writeStringField("trouble", pause.trouble());
        write(pause.record());
        json.writeObjectFieldStart("fields");
        for (Map.Entry<String, String> field : pause.fields().entrySet()) {
            json.writeStringField(field.getKey(), field.getValue());
        }
        json.writeEndObject();
        json.writeArrayFieldStart("rules");
        for (Detail.Rule rule : pause.rules()) {
            json.writeStartObject();
            json.writeStringField("in", rule.parameter());
            json.writeStringField("target", rule.target());
            writeWord("outcome", rule.outcome());
            json.writeStringField("text", rule.text());
            write(rule.source());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void write(Detail.Sample sample) throws IOException {
        json.writeObjectFieldStart("sample");
        json.writeNumberField("count", sample.count());
        json.writeBooleanField("partial", sample.isPartial());
        json.writeStringField("records", sample.base64());
        json.writeEndObject();
    }

    private void write(Failure.@Nullable SourceLine source) throws IOException {
        if (source != null) {
            writeIfPresent("parameter", source.parameter());
            writeIfPresent("file", source.file());
            json.writeNumberField("line", source.line());
            json.writeNumberField("column", source.column());
        }
    }

    private void writeTexts(String name, List<String> texts) throws IOException {
        json.writeArrayFieldStart(name);
        for (String text : texts) {
            json.writeString(text);
        }
        json.writeEndArray();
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
