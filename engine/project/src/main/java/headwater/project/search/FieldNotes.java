package headwater.project.search;

import headwater.graph.model.Metadata;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads what a field's comment says of it, as in {@code // Unit price. @owner finance @categories money, public}. */
final class FieldNotes {
    private static final Pattern TAG = Pattern.compile("(?<!\\S)@(owner|categories|category)\\b:?");

    private FieldNotes() {}

    static Metadata read(String comment) {
        String[] texts = TAG.split(comment, -1);
        List<String> tags =
                TAG.matcher(comment).results().map(tag -> tag.group(1)).toList();
        String owner = "";
        List<String> categories = new ArrayList<>();
        for (int index = 0; index < tags.size(); index++) {
            if (tags.get(index).equals("owner")) {
                owner = texts[index + 1].strip();
            } else {
                categories.addAll(Metadata.categoriesIn(texts[index + 1]));
            }
        }
        return new Metadata(texts[0].strip(), owner, categories);
    }
}
