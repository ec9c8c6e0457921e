package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.lookup.LookupIndex;
import headwater.components.reading.ReadScript;
import headwater.components.reading.ReadSettings;
import headwater.components.reading.Sources;
import headwater.components.shared.Common;
import headwater.dml.host.LookupDeclaration;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import java.util.List;

/** Holds a file in memory, for the lookup functions to search. */
@AutoService(Component.class)
public final class LookupFile implements RunnableComponent<LookupFile.Settings> {
    private static final String PORT = "read";
    private static final Parameter URL = Parameter.paths(
                    "url", "The file, a wildcard, or several of those, one a line.")
            .required();
    private static final Parameter KEY = Parameter.key(
                    "key",
                    PORT,
                    "The fields to search by. They match exactly, unless marked interval, interval_bottom, interval_top or regex.")
            .required();
    private static final Parameter SKIP_LINES =
            Parameter.integer("skip-lines", 0, 0, Long.MAX_VALUE, "Lines of heading to pass over.");
    private static final Parameter QUOTES = Parameter.choice(
            "quotes",
            "What a delimiter between double quotes means.",
            Parameter.option("reject", "Fail the job"),
            Parameter.option("literal", "Quotes are ordinary data"));
    private static final Parameter FILE_MISSING = Parameter.choice(
            "file-missing",
            "What a missing file means.",
            Parameter.option("fail", "Fail the job"),
            Parameter.option("empty", "Nothing matches"));
    private static final Declaration DECLARATION = Declaration.dataset("lookup-file", "Lookup File")
            .summary("Holds a file in memory, where any transform can find its records by key.")
            .help("""
                    It takes no flows. A transform names it by its label, as in lookup("Rates", in.currency).rate, \
                    which gives NULL if no record has that key.

                    The file is read once, before the other components start. One too large for memory calls for a Join.""")
            .ports(Port.output(PORT, "Holds the file's record format, and takes no flow.")
                    .formatOnly())
            .parameters(URL, KEY, SKIP_LINES, FILE_MISSING, Common.MULTI_LINE, QUOTES)
            .showing(URL)
            .build();

    /** How to read the file, and how it is searched. */
    public record Settings(ReadSettings reading, LookupDeclaration lookup) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public boolean isLookup() {
        return true;
    }

    @Override
    public Settings check(CheckContext context) {
        LookupDeclaration lookup = context.get(KEY).lookup();

        return new Settings(
                new ReadSettings(
                        new Sources(
                                List.of(context.get(URL).inputFiles()),
                                context.get(SKIP_LINES).integer(),
                                0,
                                context.get(FILE_MISSING).is("empty"),
                                Threshold.ABORT_ON_FIRST),
                        context.get(Common.MULTI_LINE).flag(),
                        context.get(QUOTES).is("literal")),
                lookup);
    }

    @Override
    public long memoryWanted(Settings settings) {
        return ANY_MEMORY;
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        LookupIndex index = new LookupIndex(settings.lookup(), plan.layout(PORT), plan.budget());
        plan.serveAsLookup(PORT, index::load, index::newSearch);
        ReadScript.write(settings.reading(), plan);
        plan.script().then(context -> index.finish());
    }
}
