package headwater.graph.check;

import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Place;
import headwater.graph.check.Problem.Severity;
import headwater.graph.json.InvalidFileException;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of a graph that problems are reported against. */
record Subject(
        @Nullable String component,
        @Nullable String port,
        @Nullable String parameter,
        int flow) {
    static final Subject GRAPH = new Subject(null, null, null, Problem.NO_FLOW);

    static Subject component(String label) {
        return new Subject(label, null, null, Problem.NO_FLOW);
    }

    Subject port(String name) {
        return new Subject(component, name, null, flow);
    }

    Subject parameter(String name) {
        return new Subject(component, null, name, flow);
    }

    Subject flow(int index) {
        return new Subject(component, port, parameter, index);
    }

    String site() {
        return Objects.toString(component, "") + ": " + Objects.toString(port == null ? parameter : port, "");
    }

    Problem error(String message) {
        return problem(Severity.ERROR, message, null);
    }

    Problem toDo(String message) {
        return problem(Severity.TO_DO, message, null);
    }

    Problem unreadable(InvalidFileException invalid) {
        Place place = new Place(invalid.file().toString(), invalid.line(), invalid.column(), 0, 0);
        return problem(Severity.ERROR, invalid.reason(), place);
    }

    Problem problem(Severity severity, String message, @Nullable Place place) {
        return new Problem(severity, message, component, port, parameter, flow, place, false);
    }

    /** Does work on a user's text. If that fails, the result is null and the reasons are added to the problems. */
    <T> @Nullable T attempt(Scope scope, List<Problem> problems, Supplier<T> work) {
        String outerSite = scope.enter(site());
        try {
            return work.get();
        } catch (InvalidDmlException invalid) {
            add(Severity.ERROR, invalid.diagnostics(), problems);
        } catch (ParameterException failure) {
            boolean isMissing = failure.fault() == ParameterException.Fault.MISSING;
            problems.add(new Problem(
                    isMissing ? Severity.TO_DO : Severity.ERROR,
                    failure.reason(),
                    component,
                    port,
                    parameter,
                    flow,
                    failure.place(),
                    failure.fault() != ParameterException.Fault.INVALID));
        } catch (InvalidPathException invalid) {
            problems.add(error("that is not a path: " + invalid.getReason()));
        } catch (CheckStopped stopped) {
            problems.addAll(stopped.problems());
        } finally {
            scope.enter(outerSite);
            add(Severity.WARNING, scope.takeWarnings(), problems);
        }
        return null;
    }

    private void add(Severity severity, List<Diagnostic> diagnostics, List<Problem> problems) {
        for (Diagnostic diagnostic : diagnostics) {
            problems.add(problem(severity, diagnostic.message(), diagnostic.place()));
        }
    }
}
