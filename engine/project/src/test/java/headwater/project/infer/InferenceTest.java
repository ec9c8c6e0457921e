package headwater.project.infer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import headwater.project.proposal.NoProposal;
import headwater.project.proposal.Proposal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferenceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1~-20~0                    | decimal(",") a;
            1.50~-0.25                 | decimal(",".2) a;
            1.5~2                      | decimal(",") a;
            1.5E+3~2                   | decimal(",", allow_exponent) a;
            1~~ 2                      | decimal(",") a = NULL("");
            90210~01234                | string(",") a; // a string, as line 3 has "01234"
            +6421555                   | string(",") a;
            12E3                       | string(",") a;
            "1,5"                      | string(",") a; // a string, as line 2 has "1,5"
            1~""                       | string(",") a; // a string, as line 3 has ""
            x~                         | string(",") a = NULL("");
            x~~""                      | string(",") a = NULL;
            1~$HOME                    | string(",") a; // a string, as line 3 has "\\x24HOME"
            2024-02-29                 | date("YYYY-MM-DD")(",") a;
            2024-02-29~2023-02-29      | string(",") a; // a string, as line 3 has "2023-02-29"
            01/02/2024~13/02/2024      | date("DD/MM/YYYY")(",") a;
            01/02/2024~02/13/2024      | date("MM/DD/YYYY")(",") a;
            13/02/2024~02/13/2024      | string(",") a; // a string, as line 3 has "02/13/2024"
            13/02/24                   | string(",") a;
            03 May 2024~04 June 2024   | date("DD MMMM YYYY")(",") a;
            2024-01-02T03:04:05+05:30  | datetime("YYYY-MM-DDTHH24:MI:SS+ZO:NE")(",") a;
            """)
    void aTypeFitsEveryValue(String values, String field) throws IOException {
        String file = "a,b\n" + values.replace("~", ",x\n") + ",x\n";
        assertThat(propose(file, Choices.NONE).format().lines()).contains("  " + field);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            a,b~1,2                          # {}
            a;b~1,5;2,25                     # {separator=;, decimal-mark=,}
            a;b~1.5;2,250                    # {separator=;}
            a;b~x;1,5~y;n/a                  # {separator=;, decimal-mark=,}
            a;b~x;-~y;2,50~z;n/a             # {separator=;, decimal-mark=,}
            a;b~n/a;1,250~2,5;3,125          # {separator=;, decimal-mark=,}
            a;b~beta;1,5~1.5;2,5             # {separator=;, decimal-mark=,}
            a;b~x;1,2~y;3,4,5                # {separator=;}
            Ann,1.50~Bob,2.25                # {header=false}
            7,2024-01-31~8,2024-02-01        # {header=false}
            shop,2024-01-31~North,7          # {}
            a|b~x, y|2                       # {separator=|}
            Sales~~a,b~1,2                   # {skip-lines=2}
            Sales, 2024;;~a;b;c~1;2;3        # {separator=;, skip-lines=1}
            ,a,b~1,2,3                       # {}
            name~Ann~Doe, Jo~Bob             # {separator=;}
            """)
    void findsTheReadersSettings(String lines, String settings) throws IOException {
        assertThat(propose(lines.replace("~", "\r\n"), Choices.NONE).settings()).hasToString(settings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            a,day~x,01/02/2024         # line 2: column day: "01/02/2024" # DATE_ORDER
            a;n~x;7~x;1.234            # line 3: column n: "1.234"        # DECIMAL_MARK
            a,b;c~1,2;3                # more than one separator          # SEPARATOR
            x,1~y,2                    # line 1                           # HEADER
            shop,2023~North,1.50       # line 1                           # HEADER
            By,Ann~a,b,c~1,2,3~4,5,6   # line 2                           # SKIP_LINES
            name~Doe, Jo~Roe, Al       # line 2                           # SKIP_LINES
            a,b~1,2~3,4~2 rows         # line 4                           # SKIP_TRAILER_LINES
            a,b~x,café                 # line 2                           # CHARSET
            """)
    void asksRatherThanGuessesAndTakesTheAnswer(String lines, String place, Choice choice) throws IOException {
        String file = lines.replace("~", "\n");
        NoProposal[] asked = new NoProposal[1];
        assertThatThrownBy(() -> propose(file, Choices.NONE))
                .hasMessageContaining(place)
                .isInstanceOfSatisfying(NoProposal.class, question -> asked[0] = question);
        assertThat(asked[0].question()).isEqualTo(choice);
        assertThat(propose(file, Choices.NONE.with(choice, asked[0].answers().get(0)))
                        .format())
                .contains("record");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            ~~                    # no rows
            a,b~1,2,3~4,5~6,7     # line 2: the row has 3 columns, but the header has 2
            a,b~1,"2~3,4          # line 2: the quote that opens column 2 is never closed
            a,b^1,2^              # CR only
            "a","b"^"1","2"^      # CR only
            """)
    void refusesWhatReadCsvWould(String lines, String reason) {
        assertThatThrownBy(() -> propose(lines.replace('~', '\n').replace('^', '\r'), Choices.NONE))
                .isInstanceOf(NoProposal.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Ann,Oslo~Bob,Rome   # taken as the header
            Ann,007~Bob,008     # taken as the header
            1,n/a~2,5           # taken as the header
            Ann,Oslo            # taken as the header
            ,1.50~Bob,2.25      # taken as data
            name,age~Bob,41     #
            n,age~B,41~C,n/a    #
            A,n/a~B,41~C,n/a    # taken as the header
            """)
    void saysWhatItMadeOfAFirstRowThatIsNotPlainlyAHeader(String lines, String remark) throws IOException {
        String file = lines.replace('~', '\n');
        Proposal proposal = propose(file, Choices.NONE);
        if (remark == null) {
            assertThat(proposal.remark()).isNull();
        } else {
            assertThat(proposal.remark()).contains(remark);
            assertThat(proposal.format()).contains(remark);
        }
        assertThat(propose(file, Choices.NONE.with(Choice.HEADER, "true")).remark())
                .isNull();
    }

    @Test
    void aFirstRowOfDataHasASayInTheTypes() throws IOException {
        assertThat(propose(",1.50\nBob,2.25", Choices.NONE).format()).contains("column_1 = NULL");
    }

    @Test
    void aColumnOfNumbersNamesTheStandInThatMadeItAString() throws IOException {
        assertThat(propose("n,m\nn/a,1\n1.5,2\n2.5,3", Choices.NONE).format())
                .contains("n; // a string, as line 2 has \"n/a\"");
    }

    @Test
    void theLastRowOfALongGzipFileStillCounts() throws IOException {
        Path file = folder.resolve("long.csv.gz");
        String rows = "7,\"two\nlines\"\n".repeat(100_000) + "8,\"" + "x\n".repeat(400_000) + "\"\n";
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(("n,note\n" + rows + "007,x\n,\nthe end\n\n").getBytes(ISO_8859_1));
        }
        assertThat(Inference.propose(file, Choices.NONE.with(Choice.SKIP_TRAILER_LINES, "1"))
                        .format())
                .contains("string(\",\") n; // a string, as line 600003 has \"007\"");
    }

    @Test
    void readsAnotherCharacterSetWhenTold() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.txt"), "Größe\tb\n1\t2\n", UTF_16);
        assertThatThrownBy(() -> Inference.propose(file, Choices.NONE)).hasMessageContaining("character set");
        Proposal proposal = Inference.propose(file, Choices.NONE.with(Choice.CHARSET, "utf-16"));
        assertThat(proposal.settings()).isEqualTo(Map.of("separator", "tab", "charset", "utf-16"));
        assertThat(proposal.format()).contains("utf8 record", "decimal(\"\\t\") Größe;");
    }

    private Proposal propose(String text, Choices choices) throws IOException {
        return Inference.propose(Files.writeString(folder.resolve("in.csv"), text, ISO_8859_1), choices);
    }
}
