package headwater.dml.type;

/** The functions that combine the records of a group. Each is written as its name in lower case. */
public enum AggregateKind {
    SUM("The sum of the values; 0 if there are none.", "sum(in.n, in.n > 1) => 4"),
    COUNT("How many values there are.", "count(in.n) => 3"),
    MIN("The least value.", "min(in.name) => \"ash\""),
    MAX("The greatest value.", "max(in.n) => 2"),
    AVG("The mean of the values.", "avg(in.n, in.name != \"oak\") => 1.5"),
    FIRST("The value in the first record.", "first(in.name) => \"ash\""),
    LAST("The value in the last record.", "last(in.name) => \"oak\""),
    PRODUCT("The product of the values.", "product(in.n) => 4"),
    STDEV("The standard deviation of the values, as a sample.", "stdev(in.n, in.n == 2) => 0"),
    ACCUMULATION("A vector of the values.", "accumulation(in.n) => [vector 1, 2, 2]"),
    CONCATENATION("The strings, joined.", "concatenation(in.name) => \"ashelmoak\""),
    VECTOR_CONCATENATION(
            "The vectors, joined.", "vector_concatenation([vector in.n, 0], in.n == 2) => [vector 2, 0, 2, 0]"),
    PREVIOUS(
            "In a Scan, the value in the group's record before this; NULL for the first.",
            "previous(in.name) => \"elm\"");

    public final String description;
    public final String example;

    AggregateKind(String description, String example) {
        this.description = description;
        this.example = example;
    }
}
