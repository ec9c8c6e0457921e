package headwater.cli.command;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How texts and lists pass between two processes of the same engine. */
public final class Packets {
    private Packets() {}

    /** Writes one item of a list. */
    public interface Writing<T> {
        void write(DataOutput out, T item) throws IOException;
    }

    /** Reads one item of a list. */
    public interface Reading<T> {
        T read(DataInput in) throws IOException;
    }

    public static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    public static byte[] readBytes(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    public static void writeText(DataOutput out, String text) throws IOException {
        writeBytes(out, text.getBytes(StandardCharsets.UTF_8));
    }

    public static String readText(DataInput in) throws IOException {
        return new String(readBytes(in), StandardCharsets.UTF_8);
    }

    public static <T> void writeList(DataOutput out, Collection<T> items, Writing<T> writing) throws IOException {
        out.writeInt(items.size());
        for (T item : items) {
            writing.write(out, item);
        }
    }

    public static <T> List<T> readList(DataInput in, Reading<T> reading) throws IOException {
        List<T> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(reading.read(in));
        }
        return items;
    }

    public static void writeTexts(DataOutput out, Collection<String> texts) throws IOException {
        writeList(out, texts, Packets::writeText);
    }

    public static List<String> readTexts(DataInput in) throws IOException {
        return readList(in, Packets::readText);
    }

    public static void writeMap(DataOutput out, Map<String, String> map) throws IOException {
        writeTexts(out, map.keySet());
        for (String value : map.values()) {
            writeText(out, value);
        }
    }

    /** In the order in which it was written. */
    public static Map<String, String> readMap(DataInput in) throws IOException {
        Map<String, String> map = new LinkedHashMap<>();
        for (String key : readTexts(in)) {
            map.put(key, readText(in));
        }
        return map;
    }
}
