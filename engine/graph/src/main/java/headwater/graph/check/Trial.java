package headwater.graph.check;

import headwater.dml.host.Observer;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.parameters.Masker;
import headwater.graph.parameters.Scope;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.sandbox.Sandbox;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One box, checked again with the text that an editor holds for one of its parameters or formats.
 *
 * @param problems those of the whole box, but not the mistakes that the observer was told of
 * @param component null unless it checked; it is fit to run only if the observer heard of no mistake either
 * @param lookups the graph's lookup files that checked
 */
public record Trial(
        List<Problem> problems,
        @Nullable ResolvedComponent<?> component,
        List<ResolvedComponent<?>> lookups,
        Sandbox sandbox,
        Masker masker) {

    /** A parameter or a port of a box, by canonical name. */
    public record Site(String label, String name, boolean isFormat) {}

    /** Is given the text once its parameters have been replaced. */
    public interface Follower {
        @Nullable
        Observer observerOf(Source source);
    }

    static Trial of(BoxCheck earlier, List<BoxCheck> lookups, Site site, Source written, Follower follower) {
        BoxCheck check = new BoxCheck(earlier);
        Scope scope = check.scope;
        Subject subject =
                site.isFormat() ? check.box.subject.port(site.name()) : check.box.subject.parameter(site.name());
        try {
            Source source = subject.attempt(scope, check.problems, () -> scope.expand(written));
            if (source != null) {
                scope.observe(subject.site(), follower.observerOf(source));
                if (site.isFormat()) {
                    tryFormat(
                            check,
                            site.name(),
                            subject.attempt(
                                    scope, check.problems, () -> scope.dml().format(source)));
                } else {
                    check.tried.put(site.name(), source);
                    check.run();
                }
            }
        } finally {
            scope.observe("", null);
        }
        return new Trial(
                GraphCheck.masked(check.problems, scope),
                check.resolved(),
                lookups.stream()
                        .map(BoxCheck::resolved)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toUnmodifiableList()),
                scope.sandbox(),
                scope.masker());
    }

    private static void tryFormat(BoxCheck check, String port, @Nullable Type format) {
        if (format != null) {
            check.formats.put(port, format);
            for (Shape.Slot<Port> other : check.box.shape.ports().values()) {
                String shared = other.declared().sharesFormatWith();
                if (shared != null
                        && check.box
                                .shape
                                .portFor(shared, other.number())
                                .name()
                                .equals(port)) {
                    check.formats.put(other.name(), format);
                }
            }
            check.run();
        }
    }
}
