package headwater.cli.inquiry;

import headwater.cli.command.Packets;
import headwater.project.viewing.Cell;
import headwater.project.viewing.Scan;
import headwater.project.viewing.Sheet;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;

/** What {@link ViewCommand} writes: now and then the number of records read, and at last what it has found. */
public final class ViewAnswer {
    private static final long FINISHED = -1;

    private ViewAnswer() {}

    static void write(DataOutput out, Scan.Result result) throws IOException {
        out.writeLong(FINISHED);
        Packets.writeList(out, result.sheet().headings(), (same, heading) -> {
            Packets.writeText(out, heading.name());
            out.writeBoolean(heading.isNumber());
            out.writeInt(heading.width());
        });
        Packets.writeList(out, result.sheet().rows(), ViewAnswer::writeRow);
        out.writeLong(result.next());
        Packets.writeText(out, result.summary());
        Packets.writeText(out, result.trouble());
    }

    public static Scan.Result read(DataInput in, LongConsumer progress) throws IOException {
        for (long count = in.readLong(); count != FINISHED; count = in.readLong()) {
            progress.accept(count);
        }
        Sheet sheet = new Sheet(
                Packets.readList(in, same -> new Sheet.Heading(Packets.readText(in), in.readBoolean(), in.readInt())),
                Packets.readList(in, ViewAnswer::readRow));
        return new Scan.Result(sheet, in.readLong(), Packets.readText(in), Packets.readText(in));
    }

    private static void writeRow(DataOutput out, Sheet.Row row) throws IOException {
        Packets.writeList(out, row.cells(), (same, cell) -> {
            Packets.writeText(out, cell.text());
            Packets.writeText(out, cell.state().name());
        });
        Packets.writeTexts(out, row.details().get());
    }

    private static Sheet.Row readRow(DataInput in) throws IOException {
        List<Cell> cells =
                Packets.readList(in, same -> new Cell(Packets.readText(in), Cell.State.valueOf(Packets.readText(in))));
        List<String> details = Packets.readTexts(in);
        return new Sheet.Row(cells, () -> details);
    }
}
