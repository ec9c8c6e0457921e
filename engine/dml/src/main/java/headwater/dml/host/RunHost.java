package headwater.dml.host;

import headwater.dml.value.DmlException;

/** The surroundings in which one instance of a program runs. */
public interface RunHost {
    /** Outside any graph. */
    RunHost NONE = new RunHost() {};

    /** Only a running job may change files. Checking, which works out constants and parameters, never does. */
    default boolean mayWrite() {
        return false;
    }

    /** Whether what would change a file is left out, as it is in a preview. */
    default boolean skipsWrites() {
        return false;
    }

    default String componentName() {
        return "";
    }

    default int partition() {
        return 0;
    }

    default int partitions() {
        return 1;
    }

    /** Sends an event to the component's log port, if a flow leaves it. */
    default void log(String type, String text) {}

    /** Called every thousand or so loop passes and calls. To stop the program, throw anything but a DML error. */
    default void poll() {}

    /** A lookup that the program was checked against. */
    default LookupSource lookup(String label) {
        throw DmlException.abort("a lookup can be used only while a component runs, and not in a format");
    }
}
