package headwater.dml.value;

/** What a record register needs to know about its type's bytes. */
public interface RecordShape {
    int slots();

    /** Whether reading a field may need other fields, of this record or of those around it. */
    boolean hasFormulas();

    boolean isComputed(int field);

    /** Reads one field of a record that is being viewed, or computes it. */
    void decode(RecordRegister record, int field, Register into);
}
