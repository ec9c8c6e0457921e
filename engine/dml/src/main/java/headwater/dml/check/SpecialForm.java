package headwater.dml.check;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The built-ins that are no plain method, because they take NULLs, types or any number of arguments, or are lazy. */
enum SpecialForm {
    IS_NULL(1, 1),
    IS_DEFINED(1, 1),
    IS_PRESENT(1, 1),
    ALL_DEFINED(1, Integer.MAX_VALUE),
    ALL_NULL(1, Integer.MAX_VALUE),
    FIRST_DEFINED(1, Integer.MAX_VALUE),
    IS_VALID(1, 1),
    IS_ERROR(1, 1),
    IS_FAILURE(1, 1),
    NULL_IF_ERROR(1, 1),
    FAIL_IF_ERROR(1, 1),
    FIRST_WITHOUT_ERROR(1, Integer.MAX_VALUE),
    ERROR_IF_NULL(1, 2),
    ASSERT(1, 2),
    ALLOCATE(0, 0),
    ALLOCATE_WITH_DEFAULTS(0, 0),
    ALLOCATE_WITH_NULLS(0, 0),
    REINTERPRET(1, 2),
    REINTERPRET_AS(2, 3),
    STRING_CONCAT(1, Integer.MAX_VALUE),
    RAW_DATA_CONCAT(1, Integer.MAX_VALUE),
    STRING_JOIN(2, 2),
    LENGTH_OF(1, 1),
    SIZE_OF(1, 1);

    final int fewestArguments;
    final int mostArguments;
    final String functionName = name().toLowerCase(Locale.ROOT);

    SpecialForm(int fewestArguments, int mostArguments) {
        this.fewestArguments = fewestArguments;
        this.mostArguments = mostArguments;
    }

    static @Nullable SpecialForm named(String name) {
        for (SpecialForm form : values()) {
            if (form.functionName.equals(name)) {
                return form;
            }
        }
        return null;
    }
}
