package headwater.dml.check;

import org.jspecify.annotations.Nullable;

/** The functions that come with the Transformer. */
enum StageForm {
    ITERATION("iteration", "", "The number of this pass for the input record, from 1.", "iteration() => 1"),
    SAVE(
            "SaveInputRecord",
            "",
            "Queues the input record, and gives the queue's length.",
            "SaveInputRecord() + GetSavedInputRecord() => 2"),
    TAKE_SAVED(
            "GetSavedInputRecord",
            "",
            "Takes the oldest queued record, which is the input for the rest of the pass. It gives how many were taken since the queue was last empty.",
            "if (SaveInputRecord()) GetSavedInputRecord() => 1"),
    LAST_ROW(
            "LastRowInGroup",
            "field",
            "Whether the next input record has another value in that field, or there is none.",
            "LastRowInGroup(in.n) => 1"),
    ERROR("ERROR", "message", "Another name for force_error.", "is_error(ERROR(\"no rate\")) => 1"),
    ABORT("ABORT", "message", "Another name for force_abort.", "if (in.n > 9) ABORT(\"too many\") else 0 => 0");

    final String functionName;
    final String parameters;
    final String description;
    final String example;

    StageForm(String functionName, String parameters, String description, String example) {
        this.functionName = functionName;
        this.parameters = parameters;
        this.description = description;
        this.example = example;
    }

    static @Nullable StageForm named(String name) {
        for (StageForm form : values()) {
            if (form.functionName.equals(name)) {
                return form;
            }
        }
        return null;
    }
}
