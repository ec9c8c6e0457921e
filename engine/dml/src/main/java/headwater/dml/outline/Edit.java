package headwater.dml.outline;

/** The replacement of one stretch of a text. */
public record Edit(int from, String removed, String inserted) {

    public static Edit replacing(String text, int from, int to, String inserted) {
        return new Edit(from, text.substring(from, to), inserted);
    }

    /** The smallest edit that makes one text the other. */
    public static Edit between(String old, String wanted) {
        int limit = Math.min(old.length(), wanted.length());
        int prefix = 0;
        while (prefix < limit && old.charAt(prefix) == wanted.charAt(prefix)) {
            prefix++;
        }
        int suffix = 0;
        while (suffix < limit - prefix
                && old.charAt(old.length() - 1 - suffix) == wanted.charAt(wanted.length() - 1 - suffix)) {
            suffix++;
        }
        return replacing(old, prefix, old.length() - suffix, wanted.substring(prefix, wanted.length() - suffix));
    }

    public int to() {
        return from + removed.length();
    }

    public String applyTo(String text) {
        if (!text.startsWith(removed, from)) {
            throw new IllegalArgumentException("the edit was made for another text");
        }
        return text.substring(0, from) + inserted + text.substring(to());
    }
}
