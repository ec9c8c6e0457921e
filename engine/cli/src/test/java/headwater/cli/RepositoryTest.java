package headwater.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses {@code gde repo} beside plain git, on repositories on the disk. */
class RepositoryTest {
    private static final String GRAPH = "mp/daily_sales.mp";

    @TempDir
    Path folder;

    private Session session;

    @BeforeEach
    void copyTheExample() throws IOException {
        session = new Session(folder);
        for (String name : List.of(GRAPH, "dml/sale.dml", "xfr/price_sale.xfr")) {
            write("a/" + name, Files.readString(Path.of(System.getProperty("headwater.home"), "sandboxes/tour", name)));
        }
    }

    @Test
    void dataAndPrivateFilesStayOutUnlessDataIsNamed() throws Exception {
        for (String name :
                List.of("data/in.dat", "data/model.dml", "db/shop.db", "sandbox.local.json", ".gde/drafts/x.mp")) {
            write("a/" + name, "{\"format\": 1}");
        }
        session.run(0, "gde repo checkin a -m First");
        assertThat(session.out).contains("left out  a/db/shop.db").doesNotContain("data/");
        session.run(2, "gde repo checkin a/sandbox.local.json -m Oops");
        session.run(2, "gde repo checkin a/.gde/drafts/x.mp -m Oops");
        session.run(2, "gde repo checkin a/mp/absent.mp -m Oops");
        session.run(0, "gde repo checkin a/data/in.dat -m Sample");
        assertThat(git("a", "ls-files").lines())
                .containsExactly("data/in.dat", "dml/sale.dml", GRAPH, "xfr/price_sale.xfr");
        assertThat(git("a", "status", "--short", "-uno")).isEmpty();
    }

    @Test
    void aPasswordIsNotCheckedIn() throws Exception {
        write("a/db/shop.dbc", "dbms: postgresql\npassword: hunter2\n");
        session.run(2, "gde repo checkin a -m First");
        assertThat(session.err).contains("shop.dbc spells out a password").doesNotContain("hunter2");
        write("a/db/shop.dbc", "dbms: postgresql\npassword: ${PW}\n");
        session.run(0, "gde repo checkin a -m First");
        write("a/sandbox.json", "{\"format\": 1, \"parameters\": {\"PW\": \"hunter2\"}}");
        session.run(2, "gde repo checkin a -m Second");
        assertThat(session.err).contains("spells out the secret PW");
        write("a/sandbox.json", "{\"format\": 1}");
        edit(
                "a",
                graph -> graph.declare(
                        "KEY", new GraphParameter(null, "", GraphParameter.Type.STRING, List.of(), false, true)));
        session.run(0, "gde repo checkin a -m Second");
        write("a/pset/live.json", "{\"format\": 1, \"parameters\": {\"KEY\": \"hunter2\"}}");
        session.run(2, "gde repo checkin a -m Third");
    }

    @Test
    void restoringAndRemovingLoseNothing() throws Exception {
        for (String text : List.of("one", "two", "three")) {
            write("a/dml/x.dml", text);
            session.run(0, "gde repo checkin a -m " + text);
        }
        session.run(0, "gde repo restore a/dml/x.dml --version HEAD~2");
        session.run(0, "gde repo restore a --version HEAD~1");
        assertThat(folder.resolve("a/dml/x.dml")).hasContent("two");
        write("a/dml/x.dml", "precious");
        session.run(2, "gde repo restore a/dml/x.dml");
        session.run(2, "gde repo rm a/dml");
        assertThat(folder.resolve("a/dml/sale.dml")).exists();
        session.run(0, "gde repo restore a/dml/x.dml --set-aside");
        assertThat(folder.resolve("a/dml/x.dml")).hasContent("three");
        assertThat(folder.resolve("a/.gde/set-aside")
                        .toFile()
                        .listFiles()[0]
                        .toPath()
                        .resolve("dml/x.dml"))
                .hasContent("precious");
        write("a/dml/new.dml", "new");
        session.run(0, "gde repo rm a/dml");
        assertThat(folder.resolve("a/dml").toFile().list()).containsExactly("new.dml");
        write("a/dml/x.dml", "another");
        session.run(2, "gde repo restore a/dml/x.dml --version HEAD~1");
        git("a", "update-index", "--assume-unchanged", "xfr/price_sale.xfr");
        write("a/xfr/price_sale.xfr", "hidden from git");
        session.run(2, "gde repo rm a/xfr");
        git("a/dml", "init");
        session.run(2, "gde repo restore a/dml/x.dml --version HEAD~1 --set-aside");
        assertThat(folder.resolve("a/dml/x.dml")).hasContent("another");
    }

    @Test
    void aSandboxInALargerRepositoryTouchesOnlyItsOwnFiles() throws Exception {
        git("", "init");
        write("other.txt", "staged");
        git("", "add", "other.txt");
        session.run(0, "gde repo checkin a -m First");
        assertThat(folder.resolve("a/.git")).doesNotExist();
        assertThat(git("", "status", "--short")).isEqualTo("A  other.txt\n");
        git("", "commit", "-m", "Other");
        session.run(0, "gde repo versions a");
        assertThat(session.out).hasLineCount(1);
        session.run(0, "gde repo restore a --version HEAD~1");
        session.run(2, "gde repo rm other.txt --sandbox a");
        git("", "clone", "--bare", ".", "shared.git");
        git("", "clone", "shared.git", "b");
        write("b/a/dml/sale.dml", "theirs");
        git("b", "commit", "-am", "Inside");
        git("b", "push");
        write("next.txt", "staged");
        git("", "add", "next.txt");
        session.run(0, "gde repo pull shared.git --sandbox a");
        assertThat(folder.resolve("a/dml/sale.dml")).hasContent("theirs");
        assertThat(git("", "status", "--short", "-uno")).isEqualTo("A  next.txt\n");
        write("b/other.txt", "theirs");
        git("b", "commit", "-am", "Theirs");
        git("b", "push");
        session.run(2, "gde repo pull shared.git --sandbox a");
        assertThat(session.err).contains("outside the sandbox");
        assertThat(folder.resolve("other.txt")).hasContent("staged");
    }

    @Test
    void aSandboxThatTheRepositoryAroundItIgnoresGetsItsOwn() throws Exception {
        git("", "init");
        write(".gitignore", "a/\n");
        session.run(0, "gde repo checkin a -m First");
        assertThat(git("a", "ls-files")).contains(GRAPH);
        assertThat(folder.resolve("a/.git")).exists();
    }

    @Test
    void twoPeopleShareThroughARepository() throws Exception {
        share();
        session.run(0, "gde repo tag v1 --sandbox a");
        edit("a", graph -> tap(graph, "Paid only", "deselect", "Unpaid"));
        session.run(0, "gde repo checkin a -m Mine");
        session.run(0, "gde repo push --sandbox a");
        // Both add lines at the same places, which plain git cannot merge.
        edit("b", graph -> tap(graph, "Paid only", "error", "Unpaid reasons"));
        session.run(2, "gde repo pull --sandbox b");
        assertThat(session.err).contains("not checked in, in " + GRAPH);
        session.run(0, "gde repo checkin b -m Yours");
        session.run(2, "gde repo push --sandbox b");
        assertThat(session.err).contains("pull first");
        write("b/dml/sale.dml", "unfinished");
        Files.delete(folder.resolve("b/xfr/price_sale.xfr"));
        session.run(0, "gde repo pull --sandbox b");
        assertThat(folder.resolve("b/dml/sale.dml")).hasContent("unfinished");
        assertThat(git("b", "status", "--short")).isEqualTo(" M dml/sale.dml\n D xfr/price_sale.xfr\n");
        session.run(0, "gde repo push --sandbox b");
        session.run(0, "gde repo pull --sandbox a");
        session.run(0, "gde diff a/" + GRAPH + " --from v1");
        assertThat(session.out.lines())
                .containsExactlyInAnyOrder(
                        "+ Unpaid: component added (trash)", "+ Unpaid reasons: component added (trash)",
                        "+ flow added: Paid only.deselect -> Unpaid.in",
                                "+ flow added: Paid only.error -> Unpaid reasons.in");
        session.run(0, "gde repo checkout shared.git c --version v1");
        assertThat(Files.readString(folder.resolve("c/" + GRAPH))).doesNotContain("Unpaid");
        session.run(2, "gde repo checkout shared.git b");
    }

    @Test
    void aPullThatCannotBeWholeChangesNothing() throws Exception {
        share();
        write("a/data/in.dat", "theirs");
        edit("a", graph -> graph.setParameter("By day", "key", Value.of("{day}")));
        session.run(0, "gde repo checkin a a/data/in.dat -m Mine");
        session.run(0, "gde repo push --sandbox a");
        write("b/.gitignore", "data/\n");
        write("b/data/in.dat", "ignored, and precious");
        session.run(2, "gde repo pull --sandbox b");
        assertThat(folder.resolve("b/data/in.dat")).hasContent("ignored, and precious");
        edit("b", graph -> graph.setParameter("By day", "key", Value.of("{region}")));
        session.run(0, "gde repo checkin b -m Yours");
        session.run(2, "gde repo pull --sandbox b");
        assertThat(session.err).contains("both sides have changed the same part of " + GRAPH);
        assertThat(git("b", "status", "--short")).isEmpty();
    }

    @Test
    void branchesThatEditAndAddDifferentComponentsMergeInPlainGit() throws Exception {
        UnaryOperator<Graph> mine = graph -> tap(graph, "Paid only", "deselect", "Not paid")
                .setParameter("Bad sales", "append", Value.of(true))
                .move("Sales", new Position(0, 0));
        UnaryOperator<Graph> yours = graph -> tap(graph, "Totals", "reject", "Totals rejected")
                .setParameter("By day", "key", Value.of("{day}"))
                .move("By day", new Position(1, 1));
        Graph base = GraphFile.open(folder.resolve("a/" + GRAPH)).graph();
        session.run(0, "gde repo checkin a -m First");
        git("a", "checkout", "-b", "yours");
        edit("a", yours);
        session.run(0, "gde repo checkin a -m Yours");
        git("a", "checkout", "-");
        edit("a", mine);
        session.run(0, "gde repo checkin a -m Mine");
        git("a", "merge", "yours", "-m", "Both");
        assertThat(folder.resolve("a/" + GRAPH)).hasContent(GraphFile.canonicalText(yours.apply(mine.apply(base))));
    }

    /** The script stands in for ssh, runs git's other end here, and ends a little after its output does. */
    @Test
    void sshIsTheUsersOwnAndPasswordsAreNotShown() throws Exception {
        session.run(0, "gde repo checkin a -m First");
        git("", "init", "--bare", "shared.git");
        write(
                "ssh.sh",
                "echo \"$@\" > '" + folder + "/words'; for last; do :; done; sh -c \"$last\"; status=$?;"
                        + " exec >&-; sleep 0.2; exit $status");
        git("a", "config", "core.sshCommand", "sh '" + folder + "/ssh.sh'");
        session.run(1, "gde repo push 'ssh://ann:hunter2@example.invalid" + folder + "/absent.git' --sandbox a");
        assertThat(session.err).contains("absent.git").doesNotContain("hunter2");
        session.run(1, "gde repo pull nothing://ann:hun/ter2@example.invalid/x.git --sandbox a");
        assertThat(session.err).doesNotContain("ter2");
        session.run(0, "gde repo push 'ssh://ann@example.invalid:2222" + folder + "/shared.git' --sandbox a");
        assertThat(Files.readString(folder.resolve("words")))
                .startsWith("-o BatchMode=yes -p 2222 -- ann@example.invalid git-receive-pack");
        session.run(0, "gde repo pull --sandbox a");
        assertThat(session.err).contains("Nothing new");
    }

    @Test
    void lookingRunsNoFilter() throws Exception {
        session.run(0, "gde repo checkin a -m First");
        git("a", "config", "filter.spy.clean", "touch '" + folder + "/ran'; cat");
        write("a/.gitattributes", "*.dml filter=spy\n");
        write("a/dml/sale.dml", "changed");
        session.run(0, "gde repo status a");
        assertThat(session.out).contains("changed   a/dml/sale.dml");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    private void share() throws Exception {
        session.run(0, "gde repo checkin a -m First");
        git("", "init", "--bare", "--initial-branch=never-pushed", "shared.git");
        session.run(0, "gde repo push shared.git --sandbox a");
        session.run(0, "gde repo checkout shared.git b");
    }

    private static Graph tap(Graph graph, String source, String port, String label) {
        return graph.add(label, GraphComponent.of("trash"), new Position(0, 400))
                .connectBeside(Flow.of(source, port, label, "in"));
    }

    private void edit(String sandbox, UnaryOperator<Graph> change) throws Exception {
        GraphFile file = GraphFile.open(folder.resolve(sandbox).resolve(GRAPH));
        file.save(change.apply(file.graph()));
    }

    private void write(String name, String text) throws IOException {
        TextFiles.replace(folder.resolve(name), text);
    }

    private String git(String where, String... words) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
        command.addAll(List.of(words));
        Process git = new ProcessBuilder(command)
                .directory(folder.resolve(where).toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }
}
