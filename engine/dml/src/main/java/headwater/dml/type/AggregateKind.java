package headwater.dml.type;

/** The functions that combine the records of a group. Each is written as its name in lower case. */
public enum AggregateKind {
    SUM,
    COUNT,
    MIN,
    MAX,
    AVG,
    FIRST,
    LAST,
    PRODUCT,
    STDEV,
    ACCUMULATION,
    CONCATENATION,
    VECTOR_CONCATENATION,
    PREVIOUS
}
