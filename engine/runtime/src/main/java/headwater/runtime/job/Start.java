package headwater.runtime.job;

/** What to do with the checkpoint that a failed attempt has left. */
public enum Start {
    /** Resumes, unless the work before the checkpoint has changed. */
    CAREFULLY,
    /** Resumes if that is possible at all. */
    RESUME,
    /** Begins at the first phase. */
    RESTART
}
