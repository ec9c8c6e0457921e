package headwater.graph.component;

/** The folders of the component organizer, in its order. */
public enum Category {
    DATASETS("Datasets"),
    TRANSFORM("Transform"),
    SORT("Sort"),
    PARTITION("Partition"),
    DEPARTITION("Departition"),
    DATABASE("Database"),
    VALIDATE("Validate"),
    MISCELLANEOUS("Miscellaneous");

    private final String title;

    Category(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
