package headwater.cli.tools;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Problem;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Checks graphs, DML files and whole sandboxes without running anything. */
public final class CheckCommand implements Command {

    @Override
    public String name() {
        return "check";
    }

    @Override
    public String operands() {
        return "PATH...";
    }

    @Override
    public String summary() {
        return "Checks graphs, .dml and .xfr files, or all of those in a folder.";
    }

    @Override
    public Options options() {
        return GraphOptions.options().addOption(Graphs.LOAD_JARS);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        if (line.getArgList().isEmpty()) {
            throw misuse("name a file or a sandbox to check");
        }
        Session session =
                new Session(console, GraphOptions.arguments(this, line, console), line.hasOption(Graphs.LOAD_JARS));
        for (String operand : line.getArgList()) {
            Path path = console.resolve(operand);
            if (Files.isDirectory(path)) {
                session.checkFolder(path);
            } else {
                session.checkFile(path);
            }
        }
        return session.finish();
    }

    private static boolean isGraph(Path file) {
        return file.toString().endsWith(GraphFile.EXTENSION);
    }

    private static boolean isDml(Path file) {
        return file.toString().endsWith(".dml") || file.toString().endsWith(".xfr");
    }

    /** One use of the command, over any number of files. */
    private static final class Session {
        private final Console console;
        private final Arguments arguments;
        private final Graphs graphs;
        private final Set<String> said = new HashSet<>();
        private final Set<Path> usedByGraphs = new HashSet<>();
        /** A -p name need suit only one of the graphs, so the complaints of the others wait here, by name. */
        private final Map<String, String> unusedArguments = new LinkedHashMap<>();

        private final Set<String> usedArguments = new HashSet<>();
        private int files;
        private boolean isBlocked;

        Session(Console console, Arguments arguments, boolean loadsJars) {
            this.console = console;
            this.arguments = arguments;
            graphs = new Graphs(console, loadsJars);
        }

        /** The DML and subgraphs that a graph uses are checked with that graph, which alone knows its parameters. */
        void checkFolder(Path folder) {
            List<Path> found = list(folder);
            Map<Boolean, List<Path>> byUse =
                    found.stream().filter(CheckCommand::isGraph).collect(Collectors.partitioningBy(this::isSubgraph));
            byUse.getOrDefault(false, List.of()).forEach(this::checkFile);
            byUse.getOrDefault(true, List.of()).stream()
                    .filter(file -> !usedByGraphs.contains(file.normalize()))
                    .forEach(this::checkFile);
            found.stream()
                    .filter(file -> isDml(file) && !usedByGraphs.contains(file.normalize()))
                    .forEach(this::checkFile);
        }

        void checkFile(Path file) {
            files++;
            try {
                if (isGraph(file)) {
                    checkGraph(file);
                } else if (isDml(file)) {
                    report(file, graphs.checker(file).checkDml(file, graphs.read(file), Graph.EMPTY, arguments));
                } else {
                    block(console.show(file)
                            + (Files.exists(file) ? ": not a .mp, .dml or .xfr file" : ": no such file or folder"));
                }
            } catch (Refusal unreadable) {
                block(String.valueOf(unreadable.getMessage()));
            }
        }

        Status finish() {
            unusedArguments.keySet().removeAll(usedArguments);
            unusedArguments.values().forEach(this::block);
            if (!isBlocked) {
                console.err().println(files + (files == 1 ? " file" : " files") + " checked: no errors");
            }
            return isBlocked ? Status.REFUSED : Status.OK;
        }

        private boolean isSubgraph(Path file) {
            try {
                return !graphs.open(file).ports().isEmpty();
            } catch (Refusal unreadable) {
                return false;
            }
        }

        private void checkGraph(Path file) {
            CheckResult result = graphs.check(file, arguments);
            result.files().forEach(used -> usedByGraphs.add(used.normalize()));
            Set<String> used = new HashSet<>(arguments.values().keySet());
            List<Problem> problems = new ArrayList<>();
            for (Problem problem : result.problems()) {
                String name = problem.parameter();
                if (problem.component() == null
                        && name != null
                        && !result.graph().parameters().containsKey(name)) {
                    used.remove(name);
                    unusedArguments.putIfAbsent(
                            name, graphs.describe(file, List.of(problem)).get(0));
                } else {
                    problems.add(problem);
                }
            }
            usedArguments.addAll(used);
            report(file, problems);
        }

        private void report(Path file, List<Problem> problems) {
            isBlocked |= problems.stream().anyMatch(Problem::blocksRun);
            graphs.describe(file, problems).forEach(this::say);
        }

        private void block(String message) {
            isBlocked = true;
            say(message);
        }

        private void say(String message) {
            if (said.add(message)) {
                console.err().println(message);
            }
        }

        /** A sandbox's data may be vast, so only the folders that hold its sources are searched. */
        private List<Path> list(Path folder) {
            boolean isSandbox = Files.isDirectory(folder.resolve(Sandbox.GRAPH_FOLDER));
            List<Path> roots =
                    isSandbox ? Sandbox.FOLDERS.stream().map(folder::resolve).toList() : List.of(folder);
            List<Path> found = new ArrayList<>();
            for (Path root : roots.stream().filter(Files::isDirectory).toList()) {
                try (Stream<Path> walk = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                    walk.filter(file -> (isGraph(file) || isDml(file)) && !Files.isDirectory(file))
                            .sorted()
                            .forEach(found::add);
                } catch (IOException failure) {
                    block(console.show(root) + ": cannot be listed: " + TextFiles.reason(failure));
                } catch (UncheckedIOException failure) {
                    block(console.show(root) + ": cannot be listed: " + failure.getMessage());
                }
            }
            if (found.isEmpty() && !isSandbox) {
                block(console.show(folder) + ": there is no .mp, .dml or .xfr file in it");
            }
            return found;
        }
    }
}
