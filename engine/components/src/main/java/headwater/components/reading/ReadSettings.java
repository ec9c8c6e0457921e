package headwater.components.reading;

/** The files that Input File reads, and how. */
public record ReadSettings(Sources sources, boolean multiLine, boolean literalQuotes) {}
