package headwater.app.check;

import headwater.dml.assist.Analysis;
import headwater.dml.host.Observer;
import headwater.dml.text.Source;
import headwater.dml.type.RecordType;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.check.Trial;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Masker;
import headwater.graph.parameters.Scope;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the checker made of the text in an editor.
 *
 * @param findings every mistake in it, and not only the first
 * @param trial null for a text that no component uses
 * @param sites where the graph uses the text
 */
public record Inspection(
        Analysis analysis, List<Finding> findings, @Nullable Trial trial, List<Trial.Site> sites) {
    public static final Inspection NONE = new Inspection(Analysis.NONE, List.of(), null, List.of());

    /**
     * Of a setting of the graph that was last checked.
     *
     * @param text null for the value that a parameter has
     */
    public static Inspection ofSetting(Checks checks, Trial.Site site, @Nullable String text) {
        return checks.with(checker -> tried(checker, site, text == null ? null : Source.of(text), List.of(site)));
    }

    /** Of a file, as the graph that was last checked uses it: at the preferred site, if that is one. */
    public static Inspection ofFile(Checks checks, Path file, String text, Trial.@Nullable Site preferred) {
        return checks.with(checker -> {
            List<Trial.Site> sites = checker.sitesOf(file);
            return sites.isEmpty()
                    ? NONE
                    : tried(
                            checker,
                            preferred != null && sites.contains(preferred) ? preferred : sites.get(0),
                            Scope.sourceOf(file, text),
                            sites);
        });
    }

    /** Of a file by itself, which may use the parameters of a graph. */
    public static Inspection alone(Checks checks, Path file, String text, Graph user) {
        Following following = new Following();
        return checks.with(checker ->
                following.found(checker.checkDml(file, text, user, Arguments.NONE, following), null, List.of()));
    }

    public boolean hasErrors() {
        return findings.stream().anyMatch(Finding::preventsRunning);
    }

    private static Inspection tried(Checker checker, Trial.Site site, @Nullable Source source, List<Trial.Site> sites) {
        Following following = new Following();
        return checker.attempt(site, source, following)
                .map(trial -> following.found(trial.mistakes(), trial, sites))
                .orElse(NONE);
    }

    private static final class Following implements Trial.Follower {
        private Analysis analysis = Analysis.NONE;
        private Masker masker = new Masker();

        @Override
        public Observer observerOf(Source source, Masker secrets) {
            analysis = new Analysis(source);
            masker = secrets;
            return analysis;
        }

        Inspection found(List<Problem> problems, @Nullable Trial trial, List<Trial.Site> sites) {
            if (trial != null && !analysis.equals(Analysis.NONE)) {
                trial.lookups()
                        .forEach(lookup -> lookup.formats().values().stream()
                                .filter(RecordType.class::isInstance)
                                .findFirst()
                                .ifPresent(format -> analysis.offerLookup(lookup.label(), format)));
            }
            Stream<Problem> passedOver = analysis.mistakes().stream()
                    .map(mistake -> new Problem(
                            Problem.Severity.ERROR,
                            masker.mask(mistake.message()),
                            null,
                            null,
                            null,
                            Problem.NO_FLOW,
                            mistake.place(),
                            false));
            List<Finding> findings = Stream.concat(passedOver, problems.stream())
                    .map(Finding::of)
                    .sorted(Comparator.comparing(Finding::level)
                            .thenComparing(finding -> finding.spot().line()))
                    .toList();
            return new Inspection(analysis, findings, trial, sites);
        }
    }
}
