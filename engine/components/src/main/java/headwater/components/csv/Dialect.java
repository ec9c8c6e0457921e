package headwater.components.csv;

/** How a CSV file is written. */
public record Dialect(char separator, boolean hasHeader, boolean hasDecimalComma) {
    public static final Dialect STANDARD = new Dialect(',', true, false);

    public static boolean canSeparate(char character) {
        return character < 128 && !Character.isLetterOrDigit(character) && "\"\r\n".indexOf(character) < 0;
    }
}
