package headwater.dml.function;

import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.TextRegister;
import org.jspecify.annotations.Nullable;

/** Built-ins that read one value from a text, by a format in the style of C. */
public final class ScanningFunctions {
    private ScanningFunctions() {}

    @Builtin(
            value = "The integer that the format's %d, %i, %u, %x or %o reads; NULL if the text does not fit.",
            example = "scanf_long(\"id %x\", \"id ff\") => 255")
    public static @Nullable IntegerRegister scanfLong(
            IntegerRegister result, ScanFormat parsed, TextRegister format, TextRegister text) {
        ScanFormat.Item item = parsed.scan(format, text, "diuxXo");
        if (item == null) {
            return null;
        }
        try {
            return result.set(
                    switch (item.conversion()) {
                        case 'i' -> Long.decode(item.text());
                        case 'x', 'X' ->
                            Long.parseLong(item.text().replace("0x", "").replace("0X", ""), 16);
                        case 'o' -> Long.parseLong(item.text(), 8);
                        default -> Long.parseLong(item.text());
                    });
        } catch (NumberFormatException tooLarge) {
            return null;
        }
    }

    @Builtin(value = "As scanf_long, for an integer of 4 bytes.", example = "scanf_int(\"%*4d%2d\", \"20240229\") => 2")
    public static @Nullable IntegerRegister scanfInt(
            IntegerRegister result, ScanFormat parsed, TextRegister format, TextRegister text) {
        return scanfLong(result, parsed, format, text) != null && result.value == (int) result.value ? result : null;
    }

    @Builtin(
            value = "The real that the format's %f, %e or %g reads; NULL if the text does not fit.",
            example = "scanf_double(\"%lf\", \" 2.5e1 kg\") => 25")
    public static @Nullable RealRegister scanfDouble(
            RealRegister result, ScanFormat parsed, TextRegister format, TextRegister text) {
        ScanFormat.Item item = parsed.scan(format, text, "feEgG");
        return item == null ? null : result.set(Double.parseDouble(item.text()));
    }

    @Builtin(value = "As scanf_double, rounded to a real of 4 bytes.", example = "scanf_float(\"%f\", \"0.5\") => 0.5")
    public static @Nullable RealRegister scanfFloat(
            RealRegister result, ScanFormat parsed, TextRegister format, TextRegister text) {
        return scanfDouble(result, parsed, format, text) == null ? null : result.set((float) result.value);
    }

    @Builtin(
            value = "The text that the format's %s, %c or %[...] reads; NULL if the text does not fit.",
            example = "scanf_string(\"%*[^=]=%s\", \"size=XL now\") => \"XL\"")
    public static @Nullable TextRegister scanfString(
            TextRegister result, ScanFormat parsed, TextRegister format, TextRegister text) {
        ScanFormat.Item item = parsed.scan(format, text, "sc[");
        return item == null ? null : result.set(item.text());
    }
}
