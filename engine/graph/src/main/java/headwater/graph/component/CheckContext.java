package headwater.graph.component;

import headwater.dml.Dml;
import headwater.dml.type.Type;
import java.nio.file.Path;

/**
 * What a component may ask while it is checked. A question that a half-built graph cannot answer yet ends the check
 * quietly, so ask first for what needs least: keys before transforms, inputs before outputs.
 */
public interface CheckContext {

    /** How many there are of each numbered port and parameter. */
    int count();

    Shape shape();

    /** The record format of a port, named with its number if it has one. */
    Type format(String port);

    boolean isConnected(String port);

    /** How many copies of the component run. They share one set of settings. */
    int partitions();

    /** How many outputs each copy has on a port: its flows, times their partitions where it shares out records. */
    int outputs(String port);

    Arrangement arrangement();

    Derivation derivation();

    /** The sandbox's folder. */
    Path folder();

    /** The file to use for a path that did not come from a {@link Setting}. It differs only in a graph test. */
    Path dataFile(Path named);

    /** For DML that the component writes itself. */
    Dml dml();

    Setting get(Parameter parameter);

    Setting get(Parameter numbered, int number);

    /** An error in a port's format, for the caller to throw. */
    RuntimeException invalidPort(String port, String message);
}
