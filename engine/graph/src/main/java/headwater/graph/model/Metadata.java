package headwater.graph.model;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What people say of a graph, a component or a field. It affects no run. */
public record Metadata(String description, String owner, List<String> categories) {
    public static final Metadata NONE = new Metadata("", "", List.of());

    public Metadata {
        categories = List.copyOf(categories);
    }

    /** The categories in a text that separates them with commas. */
    public static List<String> categoriesIn(String text) {
        return Stream.of(text.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** All of it on one line, for showing and searching. */
    public String summary() {
        return Stream.of(
                        String.join(" ", description.strip().lines().toList()),
                        owner.isEmpty() ? "" : "owner: " + owner,
                        categories.isEmpty() ? "" : "categories: " + String.join(", ", categories))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
