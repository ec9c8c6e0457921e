package headwater.project.copybook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.Dml;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.RecordWalker;
import headwater.dml.host.Host;
import headwater.dml.text.Source;
import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import headwater.project.proposal.NoProposal;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopybookTest {
    private static final String ORDER = """
            01 ORDER.
              05 HEAD.
                10 LINES PIC 9.
              05 LINE OCCURS 0 TO 3 TIMES DEPENDING ON LINES OF HEAD ASCENDING KEY IS QTY INDEXED BY AT.
                10 QTY PIC S9(3) COMP-3 VALUE ZERO.
                  88 FEW VALUES ARE 1 THRU 9, 12.
              05 TAIL PIC X.
              66 ALIAS RENAMES HEAD THRU TAIL.
            """;

    /** Bytes are hexadecimal, or EBCDIC text in brackets. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PIC X(3)                            | [ab ]                | "ab "
            PICTURE IS A(2)9                    | [ab1]                | "ab1"
            PIC 99/99                           | [12/31]              | "12/31"
            PIC 999B99                          | [123 45]             | "123 45"
            PIC N(2)                            | 004100E9             | "Aé"
            PIC 9(4)                            | [0042]               | 42
            PIC S9(2)V9                         | F1F2D3               | -12.3
            PIC S9(3) SIGN LEADING              | D0F4F2               | -42
            PIC SV99 LEADING                    | C7F5                 | 0.75
            PIC S9(2)V9 SIGN LEADING SEPARATE   | [-123]               | -12.3
            PIC S9(2)V9 TRAILING SEPARATE       | [123-]               | -12.3
            PIC 99 SIGN LEADING SEPARATE        | [-12]                | -12
            PIC S99.99                          | F1F24BF3D4           | -12.34
            PIC 9(3) BLANK WHEN ZERO            | [   ]                | 0
            PIC 99PPP                           | [12]                 | 12000
            PIC VPP99                           | [12]                 | 0.0012
            PIC $$,$$9.99CR                     | [$1,250.75CR]        | -1250.75
            PIC **9.99DB                        | [**5.00  ]           | 5.00
            PIC ---.--                          | [ -1.25]             | -1.25
            PIC ZZVZZ-                          | [  05-]              | -0.05
            PIC +9.99E+99                       | [+1.00E+02]          | "+1.00E+02"
            PIC S9(3)V99 COMP-3                 | 12345D               | -123.45
            PIC 9(4) USAGE IS PACKED-DECIMAL    | 01234F               | 1234
            PIC S999PP COMPUTATIONAL-3          | 123D                 | -12300
            PIC S9(4) COMP                      | FFFE                 | -2
            PIC 9(4) COMP-5                     | FFFE                 | 65534
            PIC 9(5) BINARY                     | 00010000             | 65536
            PIC S9(9)V99 COMP-4                 | FFFFFFFFFFFFFF9B     | -1.01
            PIC S9(20) COMP                     | FF0000000000000000   | -18446744073709551616
            PIC 9(18)V9 COMP                    | 010000000000000000   | 1844674407370955161.6
            COMP-1                              | C276A000             | -118.625
            COMP-2                              | 4118000000000000     | 1.5
            PIC 9 OCCURS 2                      | [12]                 | [vector 1, 2]
            PIC Z9- OCCURS 2                    | [ 1-22 ]             | [vector -1, 22]
            """)
    void readsEachKindOfItem(String clauses, String bytes, String value) {
        assertThat(read("01 R. 05 F " + clauses + ".", bytes, Choices.NONE)).endsWith("F=" + value);
    }

    @Test
    void junkInAnEditedNumberIsAnErrorAndNotANumber() {
        assertThat(read("01 R. 05 F PIC ZZ9-.", "[1x2 ]", Choices.NONE))
                .contains("F=(")
                .contains("1x2");
    }

    @Test
    void choicesSayHowFilesDiffer() {
        assertThat(read("01 F COMP-1.", "3FC00000", Choices.NONE.with(Choice.FLOATS, "ieee")))
                .isEqualTo("F=1.5");
        assertThat(read("01 R. 05 A PIC X. 05 B PIC S99.", "E9314A", Choices.NONE.with(Choice.CHARSET, "ascii")))
                .isEqualTo("A=\"é\", B=-11");
        assertThat(read(
                        "01 R. 05 A PIC X. 05 B PIC S99 LEADING.",
                        "C0D1F2",
                        Choices.NONE.with(Choice.CHARSET, "cp273")))
                .startsWith("A=\"ä\"")
                .endsWith("B=-12");
        assertThat(read("01 F PIC Z.ZZ9,99.", "[1.250,75]", Choices.NONE.with(Choice.DECIMAL_MARK, ",")))
                .endsWith("F=1250.75");
        assertThat(read("01 A PIC X. 01 B PIC 9.", "[7]", Choices.NONE.with(Choice.RECORD, "b")))
                .isEqualTo("B=7");
    }

    @Test
    void aTableTakesItsActualOrItsFullSize() {
        String lines = "LINE=[vector [record QTY 1], [record QTY -2]]";
        assertThat(read(ORDER, "F2001C002DE9", Choices.NONE)).contains(lines).endsWith("TAIL=\"Z\"");
        assertThat(read(ORDER, "F2001C002D4040E9", Choices.NONE.with(Choice.OCCURS, "full")))
                .contains(lines)
                .endsWith("TAIL=\"Z\"");
    }

    @Test
    void groupsHandDownUsageAndSign() {
        String copybook = "01 R. 05 G COMP-3. 10 A PIC S9. 05 H SIGN LEADING SEPARATE. 10 B PIC S9. 10 C PIC 9.";
        assertThat(read(copybook, "1D60F2F3", Choices.NONE)).isEqualTo("G=[record A -1], H=[record B -2 C 3]");
    }

    @Test
    void redefinitionsShareBytes() {
        assertThat(read(
                        "05 A PIC X(2). 05 B REDEFINES A PIC 9(3). 05 C REDEFINES B PIC 9. 05 D PIC X.",
                        "[123x]",
                        Choices.NONE))
                .isEqualTo("A_overlay=[union A \"12\" B 123 C 1], D=\"x\"");
        assertThat(read(
                        "05 A PIC X(3). 05 B REDEFINES A. 10 N PIC 99-. 05 C REDEFINES A PIC Z9. 05 D PIC X.",
                        "[12-x]",
                        Choices.NONE))
                .contains("A \"12-\"", "N -12]", "C 12]", "D=\"x\"");
    }

    @Test
    void synchronizedItemsGetSlackOnceBeforeATableAndAtTheEndOfEachElement() {
        String copybook = "01 R. 05 A PIC X. 05 T OCCURS 2. 10 N PIC S9(5) COMP SYNC. 10 B PIC X. 05 Z PIC X.";
        assertThat(read(copybook, "C1000000" + "00000001C2000000" + "00000002C3000000" + "E9", Choices.NONE))
                .contains("N 1 B \"B\"", "N 2 B \"C\"", "Z=\"Z\"");
    }

    @Test
    void namesBecomeLegalAndDistinct() {
        String copybook = "01 R. 05 date PIC X. 05 NOT PIC X. 05 1ST-A PIC X. 05 PIC X. 05 FILLER PIC 9."
                + " 05 :TAG:-B PIC X. 05 TAG-B PIC X.";
        assertThat(read(copybook, "[abcdefg]", Choices.NONE).replaceAll("=\".\"", ""))
                .isEqualTo("date_, NOT_, _1ST_A, FILLER, FILLER_2, TAG_B, TAG_B_2");
    }

    @Test
    void inFreeFormAStarInColumnSevenHidesNoEntry() {
        assertThat(read("05 G. *> a group\n10 A PIC X.\n05 H. *> another\n10 B PIC X.", "[ab]", Choices.NONE))
                .isEqualTo("G=[record A \"a\"], H=[record B \"b\"]");
    }

    @Test
    void fixedAndFreeFormSayTheSame() {
        String fixed = String.join(
                "\r\n",
                "000100* It's a remark. 05 NO PIC X.",
                card("000200 01  R."),
                card("000300/"),
                card("CHG001     05  LONG-NA"),
                card("000500-        ME PIC X(4) VALUE 'a. b"),
                card("000600-        'c''d'."),
                "000700     EJECT",
                "000800D    05  DEBUGGING PIC X.",
                "\t05 N PIC 9.",
                "\u001A");
        String free =
                "*> remark\n01 R.\n    05 LONG-NAME PIC X(4). *> 05 NO PIC X.\n    05 N" + " ".repeat(70) + "PIC 9.";
        assertThat(Copybook.convert(fixed, Choices.NONE)).isEqualTo(Copybook.convert(free, Choices.NONE));
        assertThat(read(fixed, "[abcd1]", Choices.NONE)).isEqualTo("LONG_NAME=\"abcd\", N=1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            05 A PIC X 05 B PIC X.                        | not '05'
            05 A PIC 9. 88 Y VALUE 1 05 B PIC X.          | not 'B'
            05 A PIC X(0).                                | cannot be read
            05 A PIC 9(3                                  | no period
            05 A PIC X COMP-3.                            | only 9, S, V and P
            05 A PIC 9 COMP-X.                            | not 'COMP-X'
            05 A PIC 9(39).                               | more than 38 digits
            05 A PIC ZZ9,99.                              | decimal mark
            05 A.                                         | neither a picture
            05 A PIC X. 10 B PIC X.                       | no items under it
            05 A PIC X VALUE 'x.                          | no closing quote
            05 A PIC X. 05 B PIC X. 05 C REDEFINES A.     | must follow A
            05 A PIC X OCCURS 2 DEPENDING ON N.           | depends on N
            05 N PIC 9. 05 N PIC 9. 05 A PIC X OCCURS 2 DEPENDING N. | namesake
            05 A PIC X(999999) OCCURS 999999999.          | longer than the limit
            55 A PIC X.                                   | level number
            COPY OTHER.                                   | COPY is not supported
            05 A PIC X. 01 S PIC X.                       | several records
            """)
    void faultsNameTheirLine(String entries, String reason) {
        assertThatThrownBy(() -> Copybook.convert("01 R.\n" + entries, Choices.NONE))
                .isInstanceOf(NoProposal.class)
                .hasMessageStartingWith("line 2: ")
                .hasMessageContaining(reason);
    }

    @Test
    void aDamagedCopybookIsRefusedOrGivesValidDml() {
        String whole =
                ORDER + "05 P PIC S9(2)PP LEADING. 05 Q REDEFINES P PIC Z,ZZ9.9- OCCURS 2. 05 B PIC 9V9 COMP SYNC.";
        String symbols = " \n.()019SVPXZ-*'$,";
        Random random = new Random(1);
        int converted = 0;
        for (int trial = 0; trial < 2000; trial++) {
            StringBuilder damaged = new StringBuilder(whole);
            int at = random.nextInt(whole.length());
            damaged.replace(at, at + random.nextInt(3), "" + symbols.charAt(random.nextInt(symbols.length())));
            try {
                layout(damaged.toString(), Choices.NONE.with(Choice.OCCURS, "full"));
                converted++;
            } catch (NoProposal refusal) {
                assertThat(refusal).hasMessageStartingWith("line ");
            }
        }
        assertThat(converted).isGreaterThan(100);
    }

    private static String card(String code) {
        return code + " ".repeat(72 - code.length()) + "ORDER001";
    }

    private static RecordLayout layout(String copybook, Choices choices) {
        return RecordLayout.of(new Dml(new Host() {})
                .format(Source.of(Copybook.convert(copybook, choices).format())));
    }

    private static String read(String copybook, String written, Choices choices) {
        byte[] bytes = written.startsWith("[")
                ? written.substring(1, written.length() - 1).getBytes(Charset.forName("IBM037"))
                : HexFormat.of().parseHex(written);
        RecordLayout layout = layout(copybook, choices);
        RecordBuffer buffer = new RecordBuffer(layout.slots(), 0);
        buffer.put(bytes, 0, bytes.length);
        assertThat(layout.newWalker().walk(buffer.data, 0, bytes.length, RecordWalker.Ending.END, buffer.bounds, 1))
                .isEqualTo(bytes.length);
        return layout.describe(buffer, 0);
    }
}
