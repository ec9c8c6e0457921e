package headwater.project.rename;

/** A word of a text, by its offset in what the user wrote. */
public record Mention(DmlText text, int offset) {}
