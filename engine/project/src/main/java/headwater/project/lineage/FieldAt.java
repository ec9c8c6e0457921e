package headwater.project.lineage;

import headwater.graph.model.Endpoint;

/** A field at one port of one box. */
record FieldAt(String component, String port, String field) {
    /** Stands for the port in the file or table that a box reads or writes. */
    static final String STORE = "(store)";

    /** Stands for the port inside a box that makes each of several fields from all of several others. */
    static final String MIXER = "(mixer)";

    Endpoint endpoint() {
        return new Endpoint(component, port);
    }
}
