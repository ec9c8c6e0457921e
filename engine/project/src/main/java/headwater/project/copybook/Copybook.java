package headwater.project.copybook;

import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import headwater.project.proposal.NoProposal;
import headwater.project.proposal.Proposal;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Converts a COBOL copybook to the format of the data that an IBM mainframe writes with it. */
public final class Copybook {
    private Copybook() {}

    /** Throws {@link NoProposal}, naming the line, if the copybook is faulty or leaves a choice open. */
    public static Proposal convert(String source, Choices choices) {
        choices.requireOnly(
                EnumSet.of(Choice.CHARSET, Choice.DECIMAL_MARK, Choice.RECORD, Choice.FLOATS, Choice.OCCURS),
                "a copybook");
        Layout layout = new Layout(choices);
        Block record = new Block(null);
        layout.addAll(fields(Parser.parse(source), choices), record);
        StringBuilder text = new StringBuilder("// Read with input-file. Each record has ")
                .append(layout.varies ? "at most " : "")
                .append(layout.offset)
                .append(layout.offset == 1 ? " byte.\n" : " bytes.\n");
        for (Helper helper : layout.scalars.helpers) {
            text.append('\n').append(helper.definition);
        }
        text.append(layout.scalars.helpers.isEmpty() ? "" : "\nmetadata type = ");
        text.append(layout.scalars.charsetPrefix).append("big endian record\n");
        for (String line : record.lines) {
            text.append("  ").append(line).append('\n');
        }
        return new Proposal(text.append("end\n").toString(), "input-file", Map.of(), null);
    }

    private static List<Item> fields(Item root, Choices choices) {
        String wanted = choices.get(Choice.RECORD);
        List<Item> records = root.children;
        if (wanted == null && records.stream().allMatch(item -> item.level > 1)) {
            return records;
        }
        List<Item> chosen = records.stream()
                .filter(item -> wanted == null || item.name.equalsIgnoreCase(wanted))
                .toList();
        if (chosen.size() != 1) {
            throw new NoProposal(
                    chosen.isEmpty() ? 0 : chosen.get(1).line,
                    chosen.isEmpty() ? "there is no record " + wanted : "the copybook describes several records",
                    Choice.RECORD,
                    records.stream().map(item -> item.name).toList());
        }
        Item record = chosen.get(0);
        boolean isPlainGroup = !record.children.isEmpty()
                && record.redefinitions.isEmpty()
                && record.occurs == 0
                && record.picture == null;
        return isPlainGroup ? record.children : chosen;
    }
}
