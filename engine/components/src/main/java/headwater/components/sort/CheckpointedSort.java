package headwater.components.sort;

import com.google.auto.service.AutoService;
import headwater.graph.component.Category;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;

/** A sort whose result survives a failure. */
@AutoService(Component.class)
public final class CheckpointedSort extends Sort {
    private static final Declaration DECLARATION = sorting(
                    Declaration.program("checkpointed-sort", "Checkpointed Sort", Category.SORT))
            .summary("Sorts, and then takes a checkpoint, so that a job that fails later need not sort again.")
            .help(
                    "It sorts as Sort does. The sorted records wait on disk, and whatever they feed starts after a checkpoint, which also makes final the files that its phase has written so far.")
            .checkpointsOutput()
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }
}
