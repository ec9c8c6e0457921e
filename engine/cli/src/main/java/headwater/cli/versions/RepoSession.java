package headwater.cli.versions;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Refusal;
import headwater.cli.command.SandboxOption;
import headwater.components.Library;
import headwater.graph.sandbox.Sandbox;
import headwater.project.versions.Archive;
import headwater.project.versions.FileState;
import headwater.project.versions.Remote;
import headwater.project.versions.Version;
import headwater.project.versions.Versions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.cli.CommandLine;

/** One use of {@code gde repo}. */
record RepoSession(CommandLine line, List<String> operands, Console console) {
    void perform(RepoAction action) throws IOException {
        if (action == RepoAction.CHECKOUT) {
            Remote.checkOut(
                    url(),
                    console.resolve(operands.get(1)),
                    Command.value(line, RepoCommand.VERSION),
                    console.environment(),
                    console.isTerminal());
            console.err().println("Checked out into " + operands.get(1) + ".");
            return;
        }
        List<Path> named = operands.isEmpty() || !action.operands.matches(".?(PATH|FILE).*")
                ? List.of()
                : operands.stream().map(console::resolve).map(Path::normalize).toList();
        Sandbox sandbox = SandboxOption.sandbox(line, named.isEmpty() ? console.folder() : named.get(0), console);
        List<Path> paths = named.isEmpty() ? List.of(sandbox.root()) : named;
        try (Versions versions = action == RepoAction.CHECKIN ? Versions.ofOrNew(sandbox) : Versions.of(sandbox)) {
            String url = operands.isEmpty() ? null : url();
            switch (action) {
                case CHECKIN -> checkIn(versions, paths);
                case STATUS -> print(versions.status(paths));
                case VERSIONS -> listVersions(versions.archive(), paths.get(0));
                case LS ->
                    versions.archive()
                            .list(paths.get(0), revision())
                            .forEach(file -> console.out().println(console.show(file)));
                case CAT -> cat(versions.archive(), paths.get(0));
                case RESTORE -> {
                    versions.restore(paths, revision(), line.hasOption(RepoCommand.SET_ASIDE))
                            .ifPresent(folder -> console.err()
                                    .println("The work that was not checked in is in " + console.show(folder) + "."));
                    console.err().println("Restored " + String.join(", ", operands) + ".");
                }
                case RM -> {
                    String names = paths.stream().map(sandbox::relative).collect(Collectors.joining(", "));
                    String version = versions.remove(paths, message("Remove " + names));
                    console.err().println("Removed in version " + version + ".");
                }
                case TAG -> tag(versions);
                case PUSH ->
                    console.err().println(versions.remote(console.isTerminal()).push(url));
                case PULL ->
                    console.err().println(versions.remote(console.isTerminal()).pull(url, Library.catalog()));
                case CHECKOUT -> throw new IllegalStateException("there is no repository before a checkout");
            }
        }
    }

    private void checkIn(Versions versions, List<Path> paths) throws IOException {
        Map<Path, FileState> before = versions.status(paths);
        Optional<String> version = versions.checkIn(paths, message(""));
        print(before);
        console.err()
                .println(version.map(id -> "Checked in as version " + id + ".").orElse("Nothing to check in."));
        if (before.containsValue(FileState.LEFT_OUT)) {
            console.err().println("A file that may be data is checked in only when it is named.");
        }
    }

    private void print(Map<Path, FileState> states) {
        states.forEach((file, state) ->
                console.out().println(String.format(Locale.ROOT, "%-9s %s", state.word(), console.show(file))));
    }

    private void listVersions(Archive archive, Path path) throws IOException {
        List<Version> found = archive.versions(path);
        if (found.isEmpty()) {
            console.err().println(console.show(path) + " has never been checked in.");
        }
        for (Version version : found) {
            String tags = version.tags().isEmpty() ? "" : "  (" + String.join(", ", version.tags()) + ")";
            console.out()
                    .println(String.join("  ", version.id(), version.when(), version.author(), version.message())
                            + tags);
        }
    }

    private void cat(Archive archive, Path file) throws IOException {
        try (InputStream in = archive.open(file, revision())
                .orElseThrow(
                        () -> new Refusal("gde repo cat: " + console.show(file) + " is no file of that version"))) {
            in.transferTo(console.out());
        }
    }

    private void tag(Versions versions) throws IOException {
        if (operands.isEmpty()) {
            versions.archive().tagged().forEach((name, id) -> console.out().println(id + "  " + name));
        } else {
            console.err()
                    .println("Tagged version " + versions.tag(operands.get(0), revision(), message(operands.get(0)))
                            + " as " + operands.get(0) + ".");
        }
    }

    /** A repository on the disk is remembered by its whole path. */
    private String url() {
        String given = operands.get(0);
        return given.contains(":") ? given : console.resolve(given).normalize().toString();
    }

    private String revision() {
        return Objects.requireNonNullElse(Command.value(line, RepoCommand.VERSION), Versions.LATEST);
    }

    private String message(String usual) {
        return Objects.requireNonNullElse(Command.value(line, RepoCommand.MESSAGE), usual);
    }
}
