package headwater.project.copybook;

import headwater.project.proposal.NoProposal;
import java.util.Locale;

/** A word, literal, picture or closing period of a copybook. */
record Word(String text, int line) {
    String upper() {
        return text.toUpperCase(Locale.ROOT);
    }

    boolean is(String keyword) {
        return text.equalsIgnoreCase(keyword);
    }

    NoProposal invalid(String reason) {
        return new NoProposal(line, reason);
    }
}
