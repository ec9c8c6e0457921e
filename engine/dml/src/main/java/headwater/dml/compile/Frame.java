package headwater.dml.compile;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import org.jspecify.annotations.Nullable;

/** The registers of one activation of a function. Each function has a generated subclass. */
public abstract class Frame {
    /** What the parameters and then the aliases stand for; null for NULL. */
    final @Nullable Register[] references;

    private final FrameClass description;

    Frame(FrameClass description) {
        this.description = description;
        references = new Register[description.references()];
    }

    /** The function's value, which lasts until the frame runs again; null for NULL. */
    public abstract @Nullable Register run(@Nullable RecordBuffer out, int firstEnd);

    final void bind(int index, @Nullable Register value) {
        if (references[index] != value) {
            references[index] = value;
        }
    }

    final DmlException locate(DmlException failure, int site) {
        FrameClass.Site where = description.sites().get(site);
        return failure.at(where.span(), where.rule());
    }
}
