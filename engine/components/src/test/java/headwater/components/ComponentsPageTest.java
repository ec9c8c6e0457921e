package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.shared.Rejects;
import headwater.graph.component.Category;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds {@code docs/components.md} to the components' declarations. */
class ComponentsPageTest {
    private static final String REGENERATE =
            "mvn -q -Dquick -pl engine/components -am test -Dtest=ComponentsPageTest -Dsurefire.failIfNoSpecifiedTests=false -Dregenerate=true";
    private static final String INTRODUCTION = """
            # Components

            `gde help TYPE` shows one entry of this page. It is generated from the components' declarations by:

            ```
            %s
            ```

            A name that ends in `N` stands for one port or parameter for each of the component's `count`, numbered from 0. Where `count` is 1, the number may be left off. The records of an optional output without a flow are dropped.

            """.formatted(REGENERATE);
    private static final String REJECTS_SECTION = """

            ## Rejects and logs

            A record that cannot be processed goes to `reject`, and the reason to `error`. By default the first one fails the job. A transform can also handle its errors with [hooks](dml.md#error-hooks). The components that link here have these parameters:
            """;

    private final List<Parameter> ofRejects = Rejects.of("in").parameters();

    @Test
    void thePageIsCurrent() throws IOException {
        Path page = Path.of(System.getProperty("headwater.home"), "docs", "components.md");
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(page, text());
        }
        assertThat(Files.readString(page)).as("run: %s", REGENERATE).isEqualTo(text());
    }

    private String text() {
        Map<Category, List<Declaration>> categories = Library.catalog().declarations().stream()
                .sorted(Comparator.comparing(Declaration::title, String.CASE_INSENSITIVE_ORDER))
                .collect(Collectors.groupingBy(Declaration::category, TreeMap::new, Collectors.toList()));
        StringBuilder text = new StringBuilder(INTRODUCTION + "| Category | Components |\n|---|---|\n");
        categories.forEach((category, members) -> text.append(row(
                category.title(), members.stream().map(ComponentsPageTest::link).collect(Collectors.joining(", ")))));
        text.append("\nEvery component has these parameters:\n");
        text.append(table(List.of(Shape.CONDITION, Shape.INTERPRETATION)));
        text.append(REJECTS_SECTION).append(table(ofRejects));
        categories.forEach((category, members) -> {
            text.append("\n## " + category.title() + " components\n");
            members.forEach(member -> text.append(entry(member)));
        });
        return text.toString();
    }

    private String entry(Declaration component) {
        StringBuilder text = new StringBuilder("\n### " + component.title() + "\n\n");
        text.append("`" + component.type() + "`: " + prose(component.summary()) + "\n");
        if (!component.help().isEmpty()) {
            text.append("\n" + prose(component.help()) + "\n");
        }
        if (!component.ports().isEmpty()) {
            text.append("\n| Port | Kind | Carries |\n|---|---|---|\n");
            component
                    .ports()
                    .forEach(port ->
                            text.append(row(name(port.name(), port.isNumbered()), kind(port), prose(port.help()))));
        }
        List<Parameter> own = new ArrayList<>(component.parameters());
        boolean hasRejects = own.containsAll(ofRejects) && own.removeAll(ofRejects);
        text.append(table(own));
        if (hasRejects) {
            text.append("\nIt also has the parameters of [rejects and logs](#rejects-and-logs).\n");
        }
        for (Parameter parameter : own) {
            if (parameter.kind() instanceof Kind.Transform transform) {
                text.append("\nA new " + name(parameter.name(), parameter.isNumbered()) + " starts as:\n\n```\n");
                text.append(transform
                                .skeleton()
                                .text(Shape.of(component, (String) null).count())
                                .strip() + "\n```\n");
            }
        }
        return text.toString();
    }

    private static String table(List<Parameter> parameters) {
        StringBuilder text =
                new StringBuilder(parameters.isEmpty() ? "" : "\n| Parameter | Default | Meaning |\n|---|---|---|\n");
        for (Parameter parameter : parameters) {
            String meaning = prose(parameter.help());
            if (parameter.kind() instanceof Kind.Choice choice) {
                meaning += " One of `" + String.join("`, `", choice.values()) + "`.";
            }
            if (parameter.condition() != null) {
                meaning += " Only if `" + parameter.condition().parameter() + "` is `"
                        + parameter.condition().value() + "`.";
            }
            String usual = parameter.defaultValue() != null
                    ? "`" + parameter.defaultValue() + "`"
                    : parameter.isRequired() ? "required" : "";
            text.append(row(name(parameter.name(), parameter.isNumbered()), usual, meaning));
        }
        return text.toString();
    }

    private static String kind(Port port) {
        String direction = (port.isOptional() ? "optional " : "") + (port.isInput() ? "input" : "output");
        return switch (port.flows()) {
            case NONE -> "a format only";
            case ONE -> direction;
            case SEVERAL -> direction + ", several flows";
            case ORDERED -> direction + ", several flows in order";
        };
    }

    private static String link(Declaration component) {
        return "[" + component.title() + "](#"
                + component.title().toLowerCase(Locale.ROOT).replace(' ', '-') + ")";
    }

    private static String name(String name, boolean isNumbered) {
        return "`" + name + (isNumbered ? "N" : "") + "`";
    }

    /** Help is plain text, in which Markdown would take these for emphasis, tags or formulas. */
    private static String prose(String help) {
        return help.replaceAll("[*<$\\\\]", "\\\\$0");
    }

    private static String row(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
