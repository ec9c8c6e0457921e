package headwater.components;

import headwater.graph.component.Catalog;

/** The components on the class path: ours, and those of any jar there that provides the service. */
public final class Library {
    private static final Catalog CATALOG = Catalog.providedBeside(Library.class);

    private Library() {}

    public static Catalog catalog() {
        return CATALOG;
    }
}
