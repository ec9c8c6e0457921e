package headwater.project.copybook;

import headwater.project.proposal.NoProposal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a copybook, with those under it. The parser fills it in. */
final class Item {
    static final String FILLER = "FILLER";

    final int level;
    final int line;
    final @Nullable Item parent;
    final List<Item> children = new ArrayList<>();

    /** The later entries that describe the same bytes. */
    final List<Item> redefinitions = new ArrayList<>();

    /** The name of the count, and then of the groups that qualify it; empty if the number of elements is fixed. */
    final List<String> dependingOn = new ArrayList<>();

    String name = FILLER;

    @Nullable
    Word picture;

    Usage usage = Usage.DISPLAY;
    boolean signLeads;
    boolean signIsSeparate;

    /** A group's SIGN clause is only for pictures with an S, but an item's own counts without one. */
    boolean hasOwnSignClause;

    boolean blankWhenZero;
    boolean isSynchronized;

    /** The most elements, or 0 if it is no table. */
    int occurs;

    Item(int level, int line, @Nullable Item parent) {
        this.level = level;
        this.line = line;
        this.parent = parent;
        if (parent != null) {
            usage = parent.usage;
            signLeads = parent.signLeads;
            signIsSeparate = parent.signIsSeparate;
            isSynchronized = parent.isSynchronized;
        }
    }

    boolean isFiller() {
        return name.equalsIgnoreCase(FILLER);
    }

    /** Whether a name, followed by those of groups further and further out, can mean this item. */
    boolean answersTo(List<String> names) {
        int matched = name.equalsIgnoreCase(names.get(0)) ? 1 : 0;
        for (Item group = parent; matched > 0 && matched < names.size() && group != null; group = group.parent) {
            matched += group.name.equalsIgnoreCase(names.get(matched)) ? 1 : 0;
        }
        return matched == names.size();
    }

    NoProposal invalid(String reason) {
        return new NoProposal(line, name + " " + reason);
    }
}
