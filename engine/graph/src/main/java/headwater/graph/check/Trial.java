package headwater.graph.check;

import headwater.dml.host.Observer;
import headwater.dml.text.Source;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Masker;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.sandbox.Sandbox;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One box, checked again with the text that an editor holds for one of its parameters or formats. For a format, the
 * box is the one that makes the records, which may lie upstream of the port that declares it.
 *
 * @param site of that box
 * @param mistakes those in the text, but for the ones that the observer was told of
 * @param others the box's other problems
 * @param component null unless it checked; it is fit to run only if the observer heard of no mistake either
 * @param feeds one for each flow into it
 * @param lookups the graph's lookup files that checked
 */
public record Trial(
        Site site,
        List<Problem> mistakes,
        List<Problem> others,
        @Nullable ResolvedComponent<?> component,
        List<Feed> feeds,
        List<ResolvedComponent<?>> lookups,
        Sandbox sandbox,
        Masker masker) {

    /** A parameter or a port of a box, by canonical name. */
    public record Site(String label, String name, boolean isFormat) {}

    /**
     * What comes in by one flow.
     *
     * @param excerpt null if it cannot run, for the reason given
     * @param definition all that decides which records it gives, apart from the data
     */
    public record Feed(Flow flow, @Nullable Excerpt excerpt, String obstacle, List<Object> definition) {}

    /** Is given the text once its parameters have been replaced. */
    public interface Follower {
        @Nullable
        Observer observerOf(Source source, Masker masker);
    }
}
