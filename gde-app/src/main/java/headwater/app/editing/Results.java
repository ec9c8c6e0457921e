package headwater.app.editing;

import headwater.app.check.Spot;
import headwater.project.viewing.Sheet;
import org.jspecify.annotations.Nullable;

/**
 * What live results have to show.
 *
 * @param sheet null to keep the last one, dimmed, because the text as it is now cannot run
 * @param firstReason that of the first reject
 * @param trouble what stands in the way, or what would fail the job
 * @param spot the place of that in the DML
 * @param question what taking a sample would do outside, which needs the user's agreement
 */
record Results(
        @Nullable Sheet sheet,
        String summary,
        int rejects,
        String firstReason,
        String trouble,
        @Nullable Spot spot,
        String question) {
    static final Results NONE = waiting("");

    static Results waiting(String reason) {
        return new Results(null, reason, 0, "", "", null, "");
    }

    static Results blocked(String trouble, String question) {
        return new Results(Sheet.EMPTY, "", 0, "", trouble, null, question);
    }

    static Results of(Sheet sheet, String summary, String trouble) {
        return new Results(sheet, summary, 0, "", trouble, null, "");
    }
}
