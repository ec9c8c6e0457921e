package headwater.dml.assist;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.Dml;
import headwater.dml.Fixtures;
import headwater.dml.host.Host;
import headwater.dml.host.Observer;
import headwater.dml.outline.Tokens;
import headwater.dml.program.EntryPoint;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssistanceTest {
    private static final Type INPUT = Fixtures.format("""
            record string(",") name; decimal(",") amount = NULL(""); record int day; end[2] visits; end""");
    private static final Type OUTPUT = Fixtures.format("record string(\",\") name; decimal(\",\") total; end");

    @Test
    void everyBrokenStatementIsReportedAndNothingThatFollowsFromOne() {
        assertThat(mistakes("""
                let a = 1 +;
                let decimal("") b = nothing;
                out.name :: in.nmae;
                out.total :: a + b;
                ) out.total :: 1;
                if (a >) begin out.total :: 2; end
                out.total :: twice(b);"""))
                .containsExactlyInAnyOrder(
                        "3:12: expected an expression but found ';'",
                        "4:21: 'nothing' is not defined",
                        "5:16: there is no field 'nmae'; did you mean 'name'?",
                        "7:1: expected 'end' but found ')'",
                        "8:8: expected an expression but found ')'",
                        "9:14: there is no function 'twice'");
    }

    @Test
    void anUnfinishedRuleDoesNotSwallowTheNext() {
        assertThat(mistakes("out.name :: in.\nout.total :: in.amont;"))
                .containsExactly(
                        "3:15: this statement is not finished",
                        "4:17: there is no field 'amont'; did you mean 'amount'?");
    }

    @Test
    void aFormatGoesOnPastABadField() {
        Source source = Source.of("record\n strin(1) a;\n int 5;\n int b;\n decimal(b.x) c;\n");
        Analysis analysis = new Analysis(source);
        assertThat(((RecordType) observed(analysis).format(source)).names()).containsExactly("b");
        assertThat(analysis.mistakes())
                .extracting(mistake -> mistake.place().line())
                .containsExactlyInAnyOrder(2, 3, 5, 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            out.name :: in.|                          # name
            out.name :: in.am|                        # amount
            out.total :: in.visits[0].|               # day
            out.t|                                    # total
            out.total :: amo|                         # in.amount
            out.name :: string_upc|                   # string_upcase
            let kept = in.visits[1]; out.total :: 1 + (kept.|   # day
            let decim|                                # decimal
            """)
    void halfTypedCodeCompletes(String body, String first) {
        String marked = function(body);
        String text = marked.replace("|", "");
        assertThat(Completion.at(new Tokens(text), marked.indexOf('|'), analyse(text), null)
                        .items())
                .first()
                .extracting(Completion.Item::text)
                .isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "record string(\",\") da",
                "record date(\"YYYY\")(\",\") da",
                "record decimal(3)[2] da",
                "record string(1) a = \"\"; money da",
                "record record string(1) a; end da",
                "out :: f(in) = begin let money da",
                "out :: f(in) = begin out :: [record a 1, da",
                "type da"
            })
    void nothingCompletesWhereANameIsGiven(String text) {
        assertThat(kindsAtTheEndOf(text)).isEmpty();
    }

    @Test
    void aFieldsTypeIsNoFunctionButItsDefaultMayBe() {
        assertThat(kindsAtTheEndOf("record string(1) a = \"\"; da")).containsOnly(Completion.Kind.TYPE);
        assertThat(kindsAtTheEndOf("record if (a == 1) da")).containsOnly(Completion.Kind.TYPE);
        assertThat(kindsAtTheEndOf("record string(1) a = da")).contains(Completion.Kind.FUNCTION);
        assertThat(kindsAtTheEndOf("[record a da")).contains(Completion.Kind.FUNCTION);
        assertThat(kindsAtTheEndOf("(string(8)) da")).contains(Completion.Kind.FUNCTION);
    }

    private static Stream<Completion.Kind> kindsAtTheEndOf(String text) {
        return Completion.at(new Tokens(text), text.length(), Analysis.NONE, null).items().stream()
                .map(Completion.Item::kind);
    }

    @Test
    void nothingCompletesInAStringOrAComment() {
        assertThat(Completion.at(new Tokens("\"str"), 4, Analysis.NONE, null).items())
                .isEmpty();
        assertThat(Completion.at(new Tokens("// str"), 6, Analysis.NONE, null).items())
                .isEmpty();
    }

    @Test
    void signatureHelpFollowsTheArgument() {
        String text = "string_substring(string_trim(a), [vector 1, 2][0], ";
        Help help = Help.ofCall(new Tokens(text), text.length(), Analysis.NONE).orElseThrow();
        assertThat(help.code())
                .startsWith("string_substring(")
                .endsWith(", " + help.argument().in(help.code()) + ")");
    }

    @Test
    void aFieldKnowsItsTypeAndDeclaration() {
        String text = function("out.* :: in.*; out.total :: in.amount;");
        Analysis analysis = analyse(text);
        int offset = text.indexOf("amount");
        assertThat(Help.ofWord(new Tokens(text), offset, analysis).orElseThrow())
                .extracting(Help::code, Help::description)
                .containsExactly("decimal(\",\") amount", "It can be NULL.");
        assertThat(analysis.meaningAt(offset)
                        .orElseThrow()
                        .declaration()
                        .place()
                        .column())
                .isEqualTo(39);
        assertThat(analysis.assigned("reformat")).containsExactlyInAnyOrder("out.name", "out.total");
    }

    @Test
    void formattingIndentsAndKeepsCommentsAndParameters() {
        assertThat(Formatting.formatted("""
                type t=record decimal("|".2,maximum_length=9)a=-1;end;
                out::f(in)=begin let x=in.a*-2;   // why
                if(x>$LIMIT)begin out.*::in.*;end else
                out.b:1:pre_${NAME}( x ,1 );


                      /* last */
                end;
                """)).isEqualTo("""
                type t = record
                  decimal("|".2, maximum_length=9) a = -1;
                end;
                out :: f(in) =
                begin
                  let x = in.a * -2;   // why
                  if (x > $LIMIT) begin
                    out.* :: in.*;
                  end else
                    out.b :1: pre_${NAME}(x, 1);

                  /* last */
                end;
                """);
    }

    @Property(tries = 300, seed = "7")
    void damagedTextIsJudgedAsTheStrictCheckJudgesIt(
            @ForAll @IntRange(max = 260) int from, @ForAll @IntRange(max = 12) int length) {
        String whole = "int out :: twice(int n) = begin out :: n * 2; end;\n" + function("""
                let record int a; end pair = [record a 1];
                for (let v in in.visits) if (v.day > 1) begin pair.a = twice(v.day); end else pair.a = 0;
                out.* :: in.*;
                out.total :: switch (pair.a) case 1: 2; default: in.amount; end;""");
        String text = whole.substring(0, from) + whole.substring(from + length);
        Source source = Source.of(text);
        Analysis analysis = new Analysis(source);
        boolean isWrong =
                fails(observed(analysis), source) || !analysis.mistakes().isEmpty();
        assertThat(isWrong).as(text).isEqualTo(fails(Fixtures.DML, source));
        assertThat(Completion.at(new Tokens(text), from, analysis, null).word().touches(from))
                .isTrue();
        String formatted = Formatting.formatted(text);
        assertThat(fails(Fixtures.DML, Source.of(formatted))).as(formatted).isEqualTo(isWrong);
        assertThat(Formatting.formatted(formatted)).isEqualTo(formatted);
    }

    private static String function(String body) {
        return "out :: reformat(in) =\nbegin\n" + body + "\nend;";
    }

    private static List<String> mistakes(String body) {
        return analyse(function(body)).mistakes().stream()
                .map(Diagnostic::toString)
                .toList();
    }

    private static Analysis analyse(String text) {
        Source source = Source.of(text);
        Analysis analysis = new Analysis(source);
        assertThat(fails(observed(analysis), source)).isFalse();
        return analysis;
    }

    private static boolean fails(Dml dml, Source source) {
        try {
            dml.parsePackage(source).check(List.of(EntryPoint.of("reformat", List.of(INPUT), OUTPUT)));
            return false;
        } catch (InvalidDmlException invalid) {
            return true;
        }
    }

    private static Dml observed(Observer observer) {
        return new Dml(new Host() {
            @Override
            public Observer observer() {
                return observer;
            }
        });
    }
}
