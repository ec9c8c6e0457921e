package headwater.graph.component;

import headwater.dml.type.Key;

/**
 * What a component needs of the order and partitioning of its input, and what it does to them, so that the checker can
 * warn where a key is not suited. Most components say nothing: an output then keeps the order and partitioning of the
 * input whose format it shares, or else of the first input, as far as the transform copies the fields concerned.
 */
public interface Arrangement {
    /** Records with equal keys must be in one partition. Said of several ports, it must be the same one for all. */
    Arrangement needsTogether(String port, Key key);

    /** As {@link #needsTogether}, unless another component of this type combines the partial results downstream. */
    Arrangement summarizes(String port, Key key);

    /** Said after {@link #needsTogether}: the port may be shared out in any way if all the others are broadcast. */
    Arrangement mayScatter(String port);

    /** The port's records can leave without a partner, which a broadcast one would lack in most partitions. */
    Arrangement keepsUnmatched(String port);

    /** The input must be sorted on the key or, where disorder is not checked, have equal keys next to each other. */
    Arrangement needsSorted(String port, Key key, boolean isChecked);

    /** The outputs are sorted on the key; equal keys keep their order. */
    Arrangement sorts(Key key);

    /** Each flow into the port must be sorted on the key, and so is the output. */
    Arrangement merges(String port, Key key);

    /** The outputs are in no promised order. */
    Arrangement reorders();

    /** The outputs follow this input, not the first. */
    Arrangement follows(String port);

    /** Records with equal keys leave in one partition, which the method chooses. */
    Arrangement partitionsBy(Key key, Method method);

    /** As {@link #partitionsBy(Key, Method)} for ranges, which are cut at the splitters that this DML gives. */
    Arrangement partitionsAt(Key key, String splitters);

    /** The partition in which a record leaves depends on this expression over its fields, which has that text. */
    Arrangement partitionsBy(CheckedProgram expression, String text);

    /** Every record reaches every partition. */
    Arrangement broadcasts();

    /** How a key chooses a partition. The inputs of a join must agree on it. */
    enum Method {
        HASH,
        RANGE,
        EXPRESSION,
        /** The user vouches for it, so it agrees with any other. */
        STATED
    }
}
