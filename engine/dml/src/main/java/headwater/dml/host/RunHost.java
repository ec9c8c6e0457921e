package headwater.dml.host;

/** The surroundings in which one instance of a program runs. */
public interface RunHost {
    /** Outside any graph. */
    RunHost NONE = new RunHost() {};

    default String componentName() {
        return "";
    }

    default int partition() {
        return 0;
    }

    default int partitions() {
        return 1;
    }

    /** Called every thousand or so loop passes and calls. To stop the program, throw anything but a DML error. */
    default void poll() {}
}
