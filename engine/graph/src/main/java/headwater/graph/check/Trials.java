package headwater.graph.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.graph.model.Flow;
import headwater.graph.model.Value;
import headwater.graph.parameters.Scope;
import headwater.graph.resolved.ResolvedComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes {@link Trial}s on the graph that was last checked. */
final class Trials {
    private final Memory memory;
    private final Upstream upstream;

    Trials(Memory memory, Upstream upstream) {
        this.memory = memory;
        this.upstream = upstream;
    }

    /** Where a file is a parameter's value or a port's format, from upstream to downstream. */
    List<Trial.Site> sitesOf(Path file) {
        List<Trial.Site> sites = new ArrayList<>();
        for (BoxCheck check : upstream.checks()) {
            Box box = check.box;
            box.written
                    .formats()
                    .forEach((port, value) -> box.shape
                            .port(port)
                            .filter(slot -> names(box, value, file))
                            .ifPresent(slot -> sites.add(new Trial.Site(box.label, slot.name(), true))));
            for (CheckedParameter parameter : box.parameters) {
                if (parameter.declared().kind().isDml()
                        && parameter.written() != null
                        && names(box, parameter.written(), file)) {
                    sites.add(new Trial.Site(box.label, parameter.name(), false));
                }
            }
        }
        return sites;
    }

    /** @param written null for the parameter's own value */
    Optional<Trial> attempt(Trial.Site site, @Nullable Source written, Trial.Follower follower) {
        BoxCheck own = memory.checks.get(site.label());
        if (own == null
                || !upstream.wiring().has(own.box)
                || !(site.isFormat() ? own.box.shape.ports() : own.box.shape.parameters()).containsKey(site.name())) {
            return Optional.empty();
        }
        Plug maker = site.isFormat()
                ? makerOf(requireNonNull(upstream.wiring().plugs(site.label()).get(site.name())))
                : null;
        BoxCheck check = new BoxCheck(maker == null ? own : requireNonNull(memory.checks.get(maker.box.label)));
        Scope scope = own.scope;
        Subject subject = site.isFormat() ? own.box.subject.port(site.name()) : own.box.subject.parameter(site.name());
        List<Problem> mistakes = new ArrayList<>();
        Source source = written == null
                ? own.box.values.get(site.name())
                : subject.attempt(scope, mistakes, () -> scope.expand(written));
        if (source != null) {
            scope.observe(subject.site(), follower.observerOf(source, scope.masker()));
            try {
                Type format = maker == null
                        ? null
                        : subject.attempt(scope, mistakes, () -> scope.dml().format(source));
                if (maker == null) {
                    check.tried.put(site.name(), source);
                    check.run();
                } else if (format != null) {
                    maker.family.forEach(plug -> check.formats.put(plug.endpoint.port(), format));
                    check.run();
                }
            } finally {
                scope.observe("", null);
            }
        }
        List<Problem> others = new ArrayList<>();
        check.problems.forEach(
                problem -> (maker == null && site.name().equals(problem.parameter()) ? mistakes : others).add(problem));
        return Optional.of(new Trial(
                maker == null ? site : new Trial.Site(maker.box.label, maker.endpoint.port(), true),
                GraphCheck.masked(mistakes, scope),
                GraphCheck.masked(others, scope),
                check.resolved(),
                upstream.wiring().into(check.box).stream().map(this::feed).toList(),
                memory.lookups.stream()
                        .map(BoxCheck::resolved)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toUnmodifiableList()),
                scope.sandbox(),
                scope.masker()));
    }

    private Plug makerOf(Plug port) {
        Set<Plug> passed = new HashSet<>();
        Plug plug = port;
        while (passed.add(plug)) {
            plug = plug.family.stream()
                    .filter(member -> member.declared.isInput() && !member.wires.isEmpty())
                    .map(member -> member.wires.get(0).from())
                    .findFirst()
                    .orElse(plug);
        }
        return plug;
    }

    private Trial.Feed feed(Plug.Wire wire) {
        Flow flow = new Flow(wire.from().endpoint, wire.to().endpoint);
        try {
            Excerpt excerpt = upstream.cut(flow.from(), null);
            List<Object> definition = new ArrayList<>();
            for (ResolvedComponent<?> component : excerpt.graph().components()) {
                if (component.phase() == 0) {
                    BoxCheck check = requireNonNull(memory.checks.get(component.label()));
                    definition.add(new BoxDefinition(
                                    check,
                                    upstream.wiring().plugs(component.label()).values())
                            .get());
                    upstream.wiring()
                            .into(check.box)
                            .forEach(into -> definition.add(new Flow(into.from().endpoint, into.to().endpoint)));
                }
            }
            return new Trial.Feed(flow, excerpt, "", definition);
        } catch (Excerpt.Unready unready) {
            return new Trial.Feed(flow, null, String.valueOf(unready.getMessage()), List.of());
        }
    }

    private static boolean names(Box box, Value value, Path file) {
        return Formats.asFileIfNamed(value) instanceof Value.File named
                && file.equals(box.subject.attempt(
                        box.scope,
                        new ArrayList<>(),
                        () -> box.scope
                                .sandbox()
                                .resolve(box.scope.text(Value.of(named.path())))
                                .normalize()));
    }
}
