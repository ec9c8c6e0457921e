package headwater.project.copybook;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An elementary item in DML.
 *
 * @param type how its bytes are declared
 * @param reading how to get its value from those, if the type does not give it
 */
record Scalar(
        String type,
        long size,
        boolean isWholeNumber,
        @Nullable Reading reading) {

    /** @param expression gives the DML for the value, from the name of the stored field */
    record Reading(String type, UnaryOperator<String> expression) {}
}
