package headwater.runtime.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import headwater.dml.bytes.ByteSink;
import headwater.graph.file.TextFiles;
import headwater.graph.json.Json;
import headwater.graph.json.JsonPrinter;
import headwater.graph.json.JsonReader;
import headwater.graph.parameters.Masker;
import headwater.runtime.journal.FileNames;
import headwater.runtime.tracking.EventWriter;
import headwater.runtime.tracking.Evidence;
import headwater.runtime.tracking.Rejection;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes one run into the history. If it cannot, the job goes on, and the loss is reported at its end. */
public final class Recorder implements Evidence {

    private static final int BUFFER_BYTES = 1 << 15;
    private static final int LONGEST_NAME = 200;

    private final Masker masker;
    private final KeptRejects rejects;
    private final Map<String, ByteSink> outputs = new HashMap<>();
    private @Nullable Run run;
    private @Nullable IOException trouble;

    public Recorder(History history, String job, Map<String, String> parameters, Masker masker) {
        this.masker = masker;
        rejects = new KeptRejects(masker);
        Map<String, Json> values = new LinkedHashMap<>();
        parameters.forEach((name, value) -> values.put(name, new Json.Text(value)));
        try {
            run = history.begin(job);
        } catch (IOException problem) {
            trouble = problem;
        }
        attempt(current -> write(current, Run.DETAILS, "parameters", new Json.Members(values)));
    }

    @Override
    public String mask(String text) {
        return masker.mask(text);
    }

    @Override
    public synchronized void rejected(String component, Supplier<Rejection> rejection) {
        rejects.add(component, rejection);
    }

    @Override
    public synchronized void keep(String output, byte[] data, int from, int to) {
        ByteSink buffer = outputs.computeIfAbsent(output, name -> new ByteSink(0));
        String text = new String(data, from, to - from, UTF_8);
        String masked = mask(text);
        if (masked.equals(text)) {
            buffer.put(data, from, to - from);
        } else {
            byte[] bytes = masked.getBytes(UTF_8);
            buffer.put(bytes, 0, bytes.length);
        }
        if (buffer.size >= BUFFER_BYTES) {
            flush(output, buffer);
        }
    }

    /** Replaces the event and the rejects that the history has. */
    public synchronized void update(RunEvent event) {
        Json all = rejects.takeIfChanged();
        if (all != null) {
            attempt(current -> write(current, Run.REJECTS, "rejects", all));
        }
        attempt(current -> {
            Path draft = current.folder().resolve("draft");
            try (OutputStream out = Files.newOutputStream(draft)) {
                new EventWriter(out).write(event);
            }
            Files.move(draft, current.folder().resolve(Run.EVENT), ATOMIC_MOVE);
        });
    }

    /** Returns the folder of the output that was kept, if any was. */
    public synchronized @Nullable Path finish(boolean keepsOutput) {

        if (keepsOutput) {
            outputs.forEach(this::flush);
        } else if (!outputs.isEmpty()) {
            attempt(current -> History.remove(current.keptOutput()));
        }
        return run != null && Files.exists(run.keptOutput()) ? run.keptOutput() : null;
    }

    /** Why some of the run is missing from the history, if it is. */
    public synchronized @Nullable String trouble() {
        return trouble == null ? null : "this run could not be kept whole in the history: " + TextFiles.reason(trouble);
    }

    private void flush(String output, ByteSink buffer) {
        String name = FileNames.escape(output).replace('+', ' ');
        String file = name.length() <= LONGEST_NAME
                ? name
                : Integer.toHexString(name.hashCode()) + name.substring(name.length() - LONGEST_NAME);
        attempt(current -> {
            Files.createDirectories(current.keptOutput());
            try (OutputStream out = Files.newOutputStream(current.keptOutput().resolve(file), CREATE, APPEND)) {
                out.write(buffer.data, 0, buffer.size);
            }
        });
        buffer.size = 0;
    }

    private static void write(Run run, String file, String key, Json value) throws IOException {
        Map<String, Json> top = new LinkedHashMap<>();
        top.put("format", new Json.Numeral(Integer.toString(JsonReader.FORMAT)));
        top.put(key, value);
        Path draft = run.folder().resolve("draft");
        Files.write(draft, JsonPrinter.print(new Json.Members(top)).getBytes(UTF_8));
        Files.move(draft, run.folder().resolve(file), ATOMIC_MOVE);
    }

    private interface Writing {
        void to(Run run) throws IOException;
    }

    private void attempt(Writing writing) {
        try {
            if (run != null) {
                writing.to(run);
            }
        } catch (IOException problem) {
            trouble = problem;
        }
    }
}
