package headwater.dml.check;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The built-ins that are no plain method, because they take NULLs, types or any number of arguments, or are lazy. */
enum SpecialForm {
    IS_NULL(1, 1, "value", "Whether the value is NULL.", "is_null(if (0) 1) => 1"),
    IS_DEFINED(1, 1, "value", "Whether the value is not NULL.", "is_defined(\"\") => 1"),
    IS_PRESENT(
            1,
            1,
            "field",
            "Whether the conditions of a record's field hold.",
            "is_present(reinterpret_as(record string(1) k; if (k == \"y\") int n; end, \"n\").n) => 0"),
    ALL_DEFINED(1, Integer.MAX_VALUE, "value, ...", "Whether no value is NULL.", "all_defined(1, NULL) => 0"),
    ALL_NULL(1, Integer.MAX_VALUE, "value, ...", "Whether every value is NULL.", "all_null(NULL, NULL) => 1"),
    FIRST_DEFINED(
            1,
            Integer.MAX_VALUE,
            "value, ...",
            "The first value that is not NULL. Later ones are not evaluated.",
            "first_defined(NULL, 2, 1 / 0) => 2"),
    IS_VALID(
            1,
            1,
            "value",
            "Whether the value is legal for its type.",
            "is_valid((date(\"YYYYMMDD\"))\"20230229\") => 0"),
    IS_ERROR(1, 1, "value", "Whether evaluating the value raises an error.", "is_error(1 / 0) => 1"),
    IS_FAILURE(1, 1, "value", "Whether the value raises an error or is NULL.", "is_failure(NULL) => 1"),
    NULL_IF_ERROR(1, 1, "value", "The value, or NULL if it raises an error.", "null_if_error(1 / 0) => NULL"),
    FAIL_IF_ERROR(1, 1, "value", "The same as null_if_error.", "fail_if_error(1 / 0) => NULL"),
    FIRST_WITHOUT_ERROR(
            1,
            Integer.MAX_VALUE,
            "value, ...",
            "The first value that raises no error.",
            "first_without_error(1 / 0, 7) => 7"),
    ERROR_IF_NULL(
            1,
            2,
            "value [, message]",
            "The value, or an error if it is NULL.",
            "error_if_null(if (0) 1, \"no rate\") => ERROR"),
    ASSERT(1, 2, "condition [, message]", "1 if the condition is true, and otherwise an error.", "assert(2 > 1) => 1"),
    ALLOCATE(
            0,
            0,
            "",
            "Zeros and empty texts, in the type that is wanted.",
            "(record int n = 4; end)allocate() => [record n 0]"),
    ALLOCATE_WITH_DEFAULTS(
            0,
            0,
            "",
            "As allocate, but fields take their defaults.",
            "(record int n = 4; end)allocate_with_defaults() => [record n 4]"),
    ALLOCATE_WITH_NULLS(
            0,
            0,
            "",
            "As allocate, but fields that can be NULL are.",
            "(record int n = NULL; end)allocate_with_nulls() => [record n NULL]"),
    REINTERPRET(
            1,
            2,
            "value [, offset]",
            "The value's bytes, read as the type that is wanted.",
            "(char)reinterpret(\"A\") => 65"),
    REINTERPRET_AS(
            2,
            3,
            "type, value [, offset]",
            "The value's bytes, read as that type.",
            "reinterpret_as(decimal(\",\"), \"x12,5\", 1) => 12"),
    STRING_CONCAT(1, Integer.MAX_VALUE, "text, ...", "The texts, joined.", "string_concat(\"row \", 7) => \"row 7\""),
    RAW_DATA_CONCAT(
            1,
            Integer.MAX_VALUE,
            "value, ...",
            "The values' bytes, joined.",
            "length_of(raw_data_concat(\"ab\", (int)1)) => 6"),
    STRING_JOIN(
            2,
            2,
            "vector, separator",
            "The elements, with the separator between them.",
            "string_join([vector \"a\", \"b\"], \"-\") => \"a-b\""),
    PRINTF(
            1,
            Integer.MAX_VALUE,
            "format, value, ...",
            "The values in a format in the style of C. It prints nothing.",
            "printf(\"%-4s%06.2f\", \"kg\", 2.345) => \"kg  002.35\""),
    EVAL(
            2,
            2,
            "record, text",
            "The value of the text as an expression over the record's fields. Unless the text is constant, it has the type that is wanted, or is a string.",
            "eval([record a 6 b 7], \"a * b\") => 42"),
    RANDOM_VALUE(
            0,
            0,
            "",
            "A random, valid value of the type that is wanted.",
            "is_valid((record date(\"YYYYMMDD\") d; decimal(3.1)[2] v; string(2) s; end)random_value()) => 1"),
    LENGTH_OF(
            1,
            1,
            "value",
            "The elements of a vector, the characters of a string, or the bytes of a void.",
            "length_of(\"né\") => 2"),
    SIZE_OF(1, 1, "value", "The bytes that the value takes in a file.", "size_of((string(\",\"))\"né\") => 4");

    final int fewestArguments;
    final int mostArguments;
    final String parameters;
    final String description;
    final String example;
    final String functionName = name().toLowerCase(Locale.ROOT);

    SpecialForm(int fewestArguments, int mostArguments, String parameters, String description, String example) {
        this.parameters = parameters;
        this.description = description;
        this.example = example;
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
