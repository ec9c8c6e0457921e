package headwater.components.generating;

import org.jspecify.annotations.Nullable;

/** What the command line asks of one field, as it was written. */
final class Wishes {
    @Nullable
    String start;

    @Nullable
    String minimum;

    @Nullable
    String maximum;

    boolean takesDefault;

    boolean hasBounds() {
        return minimum != null || maximum != null;
    }
}
