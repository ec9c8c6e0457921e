package headwater.dml.value;

import headwater.dml.type.Encoding;

/** A register that keeps the text it was given, in UTF-8, and parses it only when its value is needed. */
public abstract sealed class LazyRegister extends ViewRegister permits DecimalRegister, MomentRegister {
    boolean hasText;
    boolean isParsed = true;

    @Override
    public final void view(byte[] bytes, int start, int end) {
        point(bytes, start, end);
        hasText = true;
        isParsed = false;
    }

    public final boolean hasText() {
        return hasText;
    }

    /** Makes the value's fields readable, if the text is valid. */
    public abstract boolean tryParse();

    /** Makes the value's fields readable, or throws {@link DmlException}. */
    public abstract void parse();

    public final String quoted() {
        return quoted(Encoding.UTF_8);
    }

    final void holdValue() {
        isNull = false;
        hasText = false;
        isParsed = true;
    }
}
