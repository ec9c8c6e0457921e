package headwater.components.manyfiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.writing.ReadBackCheck;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.Instance;
import headwater.dml.value.TextRegister;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Threshold;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.EntryWriter;
import headwater.runtime.sort.SortedReader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes each record to the file that it names, opening each file once and one at a time. Records gather by file in
 * memory. Whenever that is full, what each file has gathered is set aside as a piece, and in the end the pieces are
 * sorted by file.
 */
public final class FilesWriter extends RecordProcessor {
    /** A piece is a record of two slots: a path, and bytes for that file. */
    private static final int PIECE_SLOTS = 2;

    private static final int LARGEST_PIECE = 1 << 14;
    private static final int LARGEST_BUFFER = 1 << 28;

    /** What a file in hand costs besides its name and its records. */
    private static final int FILE_BYTES = 400;

    private final Settings settings;
    private final Plan plan;
    private final FileByFile files;
    private final Call filename;
    private final @Nullable Call reshape;
    private final RecordBuffer reshaped;
    private final ReadBackCheck check;
    private final long limit;
    private final EntryStore pieces;
    private final EntryWriter pieceWriter;
    private final RecordBuffer piece = new RecordBuffer(PIECE_SLOTS, 0);

    private final Map<ByteBuffer, ByteSink> byName = new HashMap<>();

    /** Several names can mean one path. */
    private final Map<Path, ByteSink> byPath = new LinkedHashMap<>();

    private long heldBytes;
    private long pieceCount;

    /** What to write. A count of {@link Long#MAX_VALUE} is no limit. */
    public record Settings(
            FileNames names,
            Reshaping reshaping,
            boolean overwrite,
            long maxFiles,
            boolean grouped,
            boolean compressed,
            OptionalLong maxCore,
            Threshold threshold) {}

    private FilesWriter(Settings settings, Logic logic, Plan plan, Context context) {
        super(Rejector.of(plan, context));
        this.settings = settings;
        this.plan = plan;
        files = new FileByFile(settings, plan);
        Instance instance = logic.instance();
        filename = logic.call(instance, FileNames.FUNCTION);
        reshape = settings.reshaping().newCall(logic, instance, plan);
        RecordLayout layout = RecordLayout.of(settings.reshaping().format());
        reshaped = new RecordBuffer(layout.slots(), 0);
        check = new ReadBackCheck(layout, layout.isLineFormat());
        // A quarter is for sorting, and a buffer may be twice the size of what it holds.
        limit = Math.min(
                settings.grouped() ? LARGEST_PIECE * 16L : LARGEST_BUFFER,
                plan.budget().limit() * 3 / 8);
        pieces = EntryStore.forSorting(
                RowCodec.whole(PIECE_SLOTS), plan.budget().part(0.25).forOneWorker(), plan.spillArea());
        pieceWriter = pieces.newWriter();
    }

    public static void write(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic logic = new Logic(settings.reshaping().program(), plan);
        plan.script().inOrder("in", context -> new FilesWriter(settings, logic, plan, context));
    }

    @Override
    protected void process(RecordBuffer records, int record, long number) {
        TextRegister name = (TextRegister) filename.with(0, records, record).value();
        RecordBuffer source = reshape == null ? records : reshaped;
        int index = reshape == null ? record : 0;
        if (reshape != null) {
            reshaped.truncate(0);
            reshape.with(0, records, record).emit(reshaped);
        }
        String objection = check.objection(source, index);
        if (objection != null) {
            throw new Rejected(Cause.reject(objection + ", so " + name.quoted() + " could not be read back"));
        }
        ByteSink target = byName.get(ByteBuffer.wrap(name.data, name.from, name.length()));
        int length = source.end(index) - source.start(index);
        (target == null ? takeUp(name) : target).put(source.data, source.start(index), length);
        heldBytes += length;
        if (heldBytes > limit) {
            release(settings.grouped());
        }
    }

    @Override
    public void finish() {
        release(pieces.isEmpty());
        if (!pieces.isEmpty()) {
            SortedReader.feed(plan.script(), plan.pool(), List.of(pieces), context -> Merger.of(this::writePieces));
        }
        plan.script().then(context -> files.end());
    }

    private ByteSink takeUp(TextRegister name) {
        Path file = settings.names().resolve(name);
        if (settings.grouped() && !byPath.containsKey(file)) {
            release(true);
        }
        ByteSink target = byPath.computeIfAbsent(file, unused -> new ByteSink(0));
        byName.put(ByteBuffer.wrap(Arrays.copyOfRange(name.data, name.from, name.to)), target);
        heldBytes += FILE_BYTES + 4L * name.length();
        return target;
    }

    /** Empties memory, into the files themselves or else into pieces. */
    private void release(boolean toFiles) {
        byPath.forEach((file, bytes) -> {
            if (toFiles) {
                files.write(file, bytes.data, 0, bytes.size);
            } else {
                setAside(file, bytes);
            }
        });
        byName.clear();
        byPath.clear();
        heldBytes = 0;
    }

    private void setAside(Path file, ByteSink bytes) {
        // The zero keeps one key from being the beginning of another.
        byte[] key = (file.toString() + '\0').getBytes(UTF_8);
        int from = 0;
        do {
            piece.truncate(0);
            int bound = piece.begin();
            piece.put(key, 0, key.length);
            piece.bounds[bound] = piece.size;
            piece.put(bytes.data, from, Math.min(LARGEST_PIECE, bytes.size - from));
            piece.bounds[bound + 1] = piece.size;
            piece.commit();
            pieceWriter.add(piece.data, 0, key.length, ++pieceCount, piece, 0);
            from += LARGEST_PIECE;
        } while (from < bytes.size);
    }

    private void writePieces(Batch batch) {
        RecordBuffer sorted = batch.records();
        for (int index = 0; index < sorted.count; index++) {
            int start = sorted.start(index);
            int middle = sorted.bounds[index * PIECE_SLOTS + 1];
            Path file = Path.of(new String(sorted.data, start, middle - 1 - start, UTF_8));
            files.write(file, sorted.data, middle, sorted.end(index));
        }
    }
}
