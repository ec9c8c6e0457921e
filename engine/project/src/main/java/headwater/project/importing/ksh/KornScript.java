package headwater.project.importing.ksh;

import headwater.graph.model.Value;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the graph out of a deployed script. */
public final class KornScript {

    private static final Pattern PHASE = Pattern.compile("#\\s*Components in phase (\\d{1,4}).*");
    private static final Pattern CATALOG = Pattern.compile("(?i)(?!db-).*(catalog|lookup).*");

    /** What every such script does to set itself up and tidy away, which a job here does not need. */
    private static final Pattern SCAFFOLDING = Pattern.compile(
            "(?s)\\[\\[?|\\*|:|test|print|echo|exit|return|set|unset|shift|trap|let|cd|true|false|break|continue|m_(rm|mk)catalog|m_env|_+AB_.*|.*\\.project\\.ksh");

    private final String text;
    private final Report report;
    private final Drawing top = new Drawing();
    private final Variables variables;
    private final MpCommands job;

    private KornScript(String text, Report report) {
        this.text = text;
        this.report = report;
        variables = new Variables(top, report);
        job = new MpCommands(top, variables, report);
    }

    /** For a text whose lines end in LF. Throws {@link Unreadable}. */
    public static Drawing read(String text, Report report) {
        return new KornScript(text, report).read();
    }

    private Drawing read() {
        List<Statement> statements = Statement.parseAll(text);
        if (statements.stream().noneMatch(statement -> isMp(statement, "job"))) {
            throw new Unreadable(
                    "it has no mp job command, so it builds no graph; if it only starts an .mp file, import that");
        }
        if (statements.stream().noneMatch(statement -> isMp(statement, "run"))) {
            throw new Unreadable("the file is cut short: it has no mp run command");
        }
        Span start = between(statements, "#+Script Start+", "#+End Script Start+");
        Span end = between(statements, "#+Script End+", "#+End Script End+");
        for (Statement statement : statements) {
            Matcher phase = PHASE.matcher(statement.comment());
            if (phase.matches()) {
                job.enterPhase(Integer.parseInt(phase.group(1)));
            } else if (start.holds(statement)) {
                // The graph saw the variables that its start script set.
                variables.take(statement);
            } else if (!statement.words().isEmpty() && !end.holds(statement) && !variables.take(statement)) {
                take(statement);
            }
        }
        job.finish();
        top.job = top.job.withScripts(script(start), script(end));
        variables.declare();
        return top;
    }

    private void take(Statement statement) {
        List<Word> words = statement.words();
        boolean isMp = statement.name().equals("mp") && words.size() > 1;
        List<Word> command = words.subList(isMp ? 1 : 0, words.size());
        String name = command.get(0).text();
        boolean isAboutLookups = CATALOG.matcher(name).matches();
        if (isAboutLookups && job.takeLookup(command.subList(1, command.size()))) {
            return;
        }
        if (isMp && !name.contains("catalog")) {
            job.take(command, statement.isConditional());
        } else if (words.stream().anyMatch(word -> word.text().endsWith(".project.ksh"))) {
            report.dropped("", "the parameters that .project.ksh sets; put those that the graph needs in sandbox.json");
        } else if (!SCAFFOLDING.matcher(name).matches()
                && words.stream().noneMatch(word -> word.source().contains("_AB_"))) {
            // Its arguments, and the variables that are set before its name, may hold a password.
            Word program = words.stream()
                    .filter(word -> !Variables.isAssignment(word))
                    .findFirst()
                    .orElseThrow();
            report.dropped("", "the shell command " + Report.brief(program.text()));
        }
    }

    private static boolean isMp(Statement statement, String command) {
        return statement.name().equals("mp")
                && statement.words().size() > 1
                && statement.words().get(1).text().equals(command);
    }

    private record Span(int start, int end) {

        boolean holds(Statement statement) {
            return statement.start() >= start && statement.start() < end;
        }
    }

    private Span between(List<Statement> statements, String opening, String closing) {
        int start = -1;
        for (Statement statement : statements) {
            if (start < 0 && statement.comment().startsWith(opening)) {
                start = statement.end();
            } else if (start >= 0 && statement.comment().startsWith(closing)) {
                return new Span(start, statement.start());
            }
        }
        if (start >= 0) {
            throw Unreadable.at(text, start, "no " + closing + " follows; the file may be cut short");
        }
        return new Span(0, 0);
    }

    private @Nullable Value script(Span span) {
        String script = text.substring(span.start(), span.end()).strip();
        variables.use(script);
        return script.lines().allMatch(line -> line.isBlank() || line.strip().startsWith("#"))
                ? null
                : Value.of(script);
    }
}
