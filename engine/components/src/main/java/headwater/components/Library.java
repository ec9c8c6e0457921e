package headwater.components;

import headwater.graph.component.Catalog;
import headwater.graph.component.Component;
import java.util.ServiceLoader;

/** Finds the components on the class path: ours, and those of any jar that provides the service. */
public final class Library {
    private Library() {}

    public static Catalog catalog() {
        return new Catalog(ServiceLoader.load(Component.class, Library.class.getClassLoader()));
    }
}
