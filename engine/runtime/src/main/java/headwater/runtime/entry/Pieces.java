package headwater.runtime.entry;

import headwater.runtime.memory.Pages;
import java.util.ArrayList;
import java.util.List;

/** Lists of entries that workers made, one from each batch, put back in input order. */
public final class Pieces {
    private final List<EntryList> pieces;
    private final long count;

    /** @param pieces none of them empty */
    public Pieces(Pages pages, List<EntryList> pieces) {
        this.pieces = new ArrayList<>(pieces);
        this.pieces.sort((one, other) -> Long.compare(firstNumber(pages, one), firstNumber(pages, other)));
        long total = 0;
        for (EntryList piece : pieces) {
            total += piece.count;
        }
        count = total;
    }

    private static long firstNumber(Pages pages, EntryList piece) {
        return Entries.number(pages.page(piece.addresses[0]), Pages.offset(piece.addresses[0]));
    }

    /** The same entries in lists of their own. */
    public Pieces copy(Pages pages) {
        List<EntryList> copies = new ArrayList<>();
        for (EntryList piece : pieces) {
            copies.add(piece.copy());
        }
        return new Pieces(pages, copies);
    }

    public long count() {
        return count;
    }

    public List<EntryList> all() {
        return pieces;
    }

    /** Runs of consecutive pieces with about that many entries each, to be shared out as tasks. */
    public List<List<EntryList>> inRunsOf(int entries) {
        List<List<EntryList>> runs = new ArrayList<>();
        int first = 0;
        int gathered = 0;
        for (int index = 0; index < pieces.size(); index++) {
            gathered += pieces.get(index).count;
            if (gathered >= entries || index == pieces.size() - 1) {
                runs.add(pieces.subList(first, index + 1));
                first = index + 1;
                gathered = 0;
            }
        }
        return runs;
    }
}
