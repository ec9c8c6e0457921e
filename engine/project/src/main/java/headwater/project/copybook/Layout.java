package headwater.project.copybook;

import headwater.dml.type.Extent;
import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import headwater.project.proposal.NoProposal;
import java.util.ArrayList;
import java.util.List;

/** Writes items as DML fields, and keeps track of where their bytes fall. */
final class Layout {
    final Scalars scalars;

    /** The bytes so far, with every table at its largest. */
    long offset;

    /** Whether some table so far takes only the room that its elements need. */
    boolean varies;

    private final boolean tablesAreFull;
    private int formulas;
    private int overlayDepth;
    private int widestBoundary = 1;

    Layout(Choices choices) {
        scalars = new Scalars(choices);
        tablesAreFull = choices.is(Choice.OCCURS, "full");
    }

    void addAll(List<Item> items, Block block) {
        for (Item item : items) {
            align(item, block);
            if (item.redefinitions.isEmpty()) {
                add(item, block);
            } else {
                overlay(item, block);
            }
        }
    }

    /** Slack comes before a group that starts with a synchronized item, so a table does not repeat it. */
    private void align(Item item, Block block) {
        Item first = item;
        while (!first.children.isEmpty()) {
            first = first.children.get(0);
        }
        int boundary = first.isSynchronized ? Scalars.boundary(first, scalars.of(first)) : 1;
        if (boundary > 1 && varies) {
            throw first.invalid("is SYNCHRONIZED after a table of varying size, which is not supported");
        }
        widestBoundary = Math.max(widestBoundary, boundary);
        addSlack(Math.floorMod(-offset, boundary), block);
    }

    private void addSlack(int bytes, Block block) {
        if (bytes > 0) {
            block.lines.add("void(" + bytes + ") " + block.name("slack") + blankByDefault() + ";");
            offset += bytes;
        }
    }

    private String blankByDefault() {
        return overlayDepth == 0 ? " = \"\"" : "";
    }

    private void add(Item item, Block block) {
        long start = offset;
        String count = count(item, block);
        String dimension = count.isEmpty() ? "" : "[" + count + "]";
        String name = block.name(item.name);
        if (item.children.isEmpty()) {
            addScalar(item, name, dimension, block);
        } else {
            addGroup(item, name, dimension, block);
        }
        long element = offset - start;
        if (element > Extent.LARGEST || start + element * Math.max(1, item.occurs) > Extent.LARGEST) {
            throw item.invalid("makes the record longer than the limit of " + Extent.LARGEST + " bytes");
        }
        offset = start + element * Math.max(1, item.occurs);
        if (!item.dependingOn.isEmpty() && overlayDepth == 0) {
            varies |= !tablesAreFull;
            if (tablesAreFull) {
                String unused = "(" + item.occurs + " - " + count + ") * " + element;
                block.lines.add("void(" + unused + ") " + block.name(name + "_unused") + " = \"\";");
            }
        }
    }

    private String count(Item item, Block block) {
        if (!item.dependingOn.isEmpty() && overlayDepth == 0) {
            return block.countOf(item);
        }
        if (!item.dependingOn.isEmpty() && !tablesAreFull) {
            throw new NoProposal(
                    item.line,
                    item.name + " varies in size, which an item that shares its bytes through REDEFINES cannot",
                    Choice.OCCURS,
                    List.of("full"));
        }
        return item.occurs == 0 ? "" : Integer.toString(item.occurs);
    }

    private void addScalar(Item item, String name, String dimension, Block block) {
        Scalar scalar = scalars.of(item);
        offset += scalar.size();
        Scalar.Reading reading = scalar.reading();
        if (item.isFiller()) {
            String fallback = dimension.isEmpty() ? blankByDefault() : "";
            block.lines.add(scalars.text(scalar.size()).type() + dimension + " " + name + fallback + ";");
        } else if (reading == null) {
            block.lines.add(scalar.type() + dimension + " " + name + ";");
        } else {
            formulas++;
            String raw = block.name(name + "_raw");
            String value = dimension.isEmpty()
                    ? reading.expression().apply(raw)
                    : "for (let each in " + raw + ") : " + reading.expression().apply("each");
            block.lines.add(scalar.type() + dimension + " " + raw + ";");
            block.lines.add(reading.type() + (dimension.isEmpty() ? " " : "[] ") + name + "() = " + value + ";");
        }
        if (scalar.isWholeNumber() && dimension.isEmpty()) {
            block.counts.put(item, name);
        }
    }

    private void addGroup(Item item, String name, String dimension, Block block) {
        if (item.picture != null) {
            throw item.invalid("has a picture, so there can be no items under it");
        }
        long start = offset;
        int outerBoundary = widestBoundary;
        widestBoundary = 1;
        Block inner = new Block(block);
        addAll(item.children, inner);
        if (dimension.isEmpty()) {
            block.shareCounts(inner, name + ".");
        } else {
            addSlack(Math.floorMod(start - offset, widestBoundary), inner);
        }
        widestBoundary = Math.max(widestBoundary, outerBoundary);
        block.nest("record", inner, dimension + " " + name);
    }

    /** An item and its redefinitions are a union, unless one has computed fields, which a union cannot hold. */
    private void overlay(Item original, Block block) {
        List<Item> members = new ArrayList<>(List.of(original));
        members.addAll(original.redefinitions);
        long start = offset;
        long end = start;
        int formulasBefore = formulas;
        Block union = new Block(block);
        overlayDepth++;
        for (Item member : members) {
            offset = start;
            add(member, union);
            end = Math.max(end, offset);
        }
        overlayDepth--;
        offset = end;
        String name = block.name(original.name + "_overlay");
        if (formulas == formulasBefore) {
            block.nest("union", union, " " + name);
        } else {
            block.nest("record", views(union, end - start), " " + name);
        }
        block.shareCounts(union, name + ".");
    }

    /** The same members, each computed from one run of bytes. */
    private static Block views(Block union, long size) {
        Block views = new Block(null);
        String bytes = union.name("bytes");
        views.lines.add("void(" + size + ") " + bytes + ";");
        for (String line : union.lines) {
            boolean endsStoredMember = !line.startsWith(" ") && line.endsWith(";") && !line.contains("() = ");
            views.lines.add(
                    endsStoredMember
                            ? line.substring(0, line.length() - 1) + "() = reinterpret(" + bytes + ");"
                            : line);
        }
        return views;
    }
}
