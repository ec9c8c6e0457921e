package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.function.Builtins;
import headwater.dml.function.Casts;
import headwater.dml.host.Host;
import headwater.dml.host.RunHost;
import headwater.dml.program.Aggregate;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.program.Routine;
import headwater.dml.program.Template;
import headwater.dml.syntax.Lexeme;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Place;
import headwater.dml.text.Source;
import headwater.dml.type.AggregateKind;
import headwater.dml.type.Key;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class DmlTest {
    private static final Type SALE =
            Fixtures.format("record string(',') k; record decimal(',') v; end sub; string('\\n') note; end");

    private static Dml including(Map<String, String> files) {
        return new Dml(new Host() {
            @Override
            public Source include(String path, Source including) throws IOException {
                if (!files.containsKey(path)) {
                    throw new IOException("no such file");
                }
                return Source.ofFile(path, files.get(path));
            }
        });
    }

    @Test
    void includesEachFileOnce() {
        Dml dml = including(Map.of(
                "a",
                "include 'b'; type money = decimal(WIDTH, 2);",
                "b",
                "include '~a'; constant int WIDTH = 5;",
                "bad",
                "\ntype t = strng(1);"));
        assertThat(dml.format(Source.of("include 'a'; include 'b'; record money m; end")))
                .hasToString("record decimal(5,2) m; end");
        assertThatThrownBy(() -> dml.check(Source.of("include 'bad';")))
                .hasMessageStartingWith("bad:2:10: there is no type 'strng'");
        assertThatThrownBy(() -> dml.check(Source.of("include 'c';")))
                .hasMessage("1:9: cannot include \"c\": no such file");
    }

    @Test
    void placesProblemsInTheTextThatWasWritten() {
        Source source = Source.of("$N + oops").expanded("12345 + oops", offset -> Math.max(0, offset - 3));
        assertThatThrownBy(() -> Fixtures.DML.evaluate(source))
                .isInstanceOfSatisfying(
                        InvalidDmlException.class,
                        invalid -> assertThat(invalid.diagnostics().get(0).place())
                                .isEqualTo(new Place(null, 1, 6, 5, 4)));
    }

    @Test
    void followsTheHostsSettings() {
        Dml legacy = new Dml(new Host() {
            @Override
            public String charset() {
                return "iso-8859-1";
            }

            @Override
            public boolean cutsStrings() {
                return true;
            }

            @Override
            public OptionalInt century() {
                return OptionalInt.of(1950);
            }
        });
        Source source = Source.of("begin let string(2) s = 'ééé'; result :: s + date_year((date('YY'))'49'); end");
        assertThat(legacy.evaluate(source).text()).isEqualTo("éé2049");
    }

    @Test
    void evaluatesWithNamesAndDefinitions() {
        Map<String, Object> names = Map.of("DAY", "7", "LOUD", true);
        Source definitions = Source.of("out :: pad(s) = begin out :: string_lpad(s, 2, '0'); end;");
        assertThat(Fixtures.DML
                        .evaluate(Source.of("if (LOUD) pad(DAY)"), names::get, definitions)
                        .text())
                .isEqualTo("07");
    }

    @Test
    void resolvesKeys() {
        Key key = Fixtures.DML.key(Source.of("{sub.v descending; k phonebook}"), SALE);
        assertThat(key).hasToString("{sub.v descending; k phonebook}");
        assertThat(key.fields().get(0).indexes()).containsExactly(1, 0);
        assertThat(Fixtures.DML.key(Source.of("k"), SALE)).hasToString("{k}");
        assertThat(Fixtures.DML.key(Source.of("{}"), SALE).fields()).isEmpty();
        assertThatThrownBy(() -> Fixtures.DML.key(Source.of("{k note}"), SALE)).hasMessageContaining("expected ';'");
        assertThatThrownBy(() -> Fixtures.DML.key(Source.of("{k, note}"), SALE)).hasMessageContaining("';'");
        assertThatThrownBy(() -> Fixtures.DML.key(Source.of("{k decending}"), SALE))
                .hasMessageContaining("'descending'?");
    }

    @Test
    void namesTheFirstDifferenceBetweenFormats() {
        Type other = Fixtures.format("record string(',') k = 'x'; record string(',') v; end sub; end");
        assertThat(Types.difference(SALE, other))
                .contains("field 'sub.v' is decimal(\",\") in one and string(\",\") in the other");
    }

    @Test
    void knowsWhatIsStateless() {
        Map<String, Boolean> bodies = Map.of(
                "out :: total;",
                true,
                "total = 1; out :: 1;",
                false,
                "out :: g();",
                false,
                "out :: this_partition();",
                true);
        bodies.forEach((body, isStateless) -> {
            Source source = Source.of(
                    "let int total = 0; out :: g() = begin out :: next_in_sequence(); end; out :: f(in) = begin " + body
                            + " end;");
            assertThat(Fixtures.DML
                            .parsePackage(source)
                            .check(List.of(EntryPoint.integer("f", List.of(SALE))))
                            .isStateless())
                    .as(body)
                    .isEqualTo(isStateless);
        });
    }

    @Test
    void knowsWhichSlotsAreRead() {
        assertThat(Fixtures.DML
                        .condition(Source.of("is_defined(in) and sub.v > 1"), SALE)
                        .slotsRead(EntryPoint.MAIN, 0))
                .hasToString("{1}");
        assertThat(Fixtures.DML.condition(Source.of("is_valid(in)"), SALE).slotsRead(EntryPoint.MAIN, 0))
                .hasToString("{0, 1, 2}");
    }

    private static Program template(String body) {
        Type out = Fixtures.format("record string(',') k; decimal('\\n') mean; end");
        return Fixtures.DML
                .parsePackage(Source.of("out :: rollup(in) = begin " + body + " end;"))
                .check(List.of(EntryPoint.template("rollup", SALE, out)));
    }

    @Test
    void aTemplateKeepsTheNamesakeOfAnAggregateOnlyIfThatMayBeNull() {
        Type format = Fixtures.format("record decimal(',') a; decimal(',') b = NULL(''); decimal('\\n'.1) c; end");
        Map<String, String> slots = Map.of(
                "out.a :: sum(in.b); out.b :: count(1); out.c :: max(in.a);", "{}",
                "out.a :: min(in.b); out.b :: sum(in.b, in.a > 0); out.c :: avg(in.c, in.a > 0);", "{0, 2}",
                "out.a :: sum(in.a) / in.b; out.b :: first(null_if_error(in.a)); out.c :: last(in.c);", "{0, 1}");
        slots.forEach((rules, read) -> assertThat(Fixtures.DML
                        .parsePackage(Source.of("out :: rollup(in) = begin out.* :: in.*; " + rules + " end;"))
                        .check(List.of(EntryPoint.template("rollup", format, format)))
                        .slotsRead("rollup", 0))
                .as(rules)
                .hasToString(read));
    }

    /** The checker relies on it when it drops the rules behind an aggregate. */
    @Test
    void noCastAndNoArithmeticGivesNull() {
        assertThat(Stream.of(Casts.class, Decimals.class).flatMap(owner -> Stream.of(owner.getMethods())))
                .isNotEmpty()
                .noneMatch(method -> method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class));
    }

    @Test
    void splitsATemplate() {
        Program program = template(
                "let twice = in.sub.v * 2; let n = count(1); out.k :: in.k; out.mean :: sum(twice, in.note != 'skip') / n;");
        assertThat(program.aggregates("rollup"))
                .extracting(Aggregate::kind)
                .containsExactly(AggregateKind.COUNT, AggregateKind.SUM);
        assertThat(program.slotsRead("rollup", 0)).hasToString("{0}");
        Template template = program.newInstance(RunHost.NONE).template("rollup");
        RecordBuffer input = Fixtures.records(SALE, "a,1.5,\na,2,skip\n");
        template.prepare().view(0, input, 0);
        template.prepare().call();
        assertThat(template.qualifies(1)).isTrue();
        assertThat(template.input(1)).hasToString("3");
        template.prepare().view(0, input, 1);
        template.prepare().call();
        assertThat(template.qualifies(1)).isFalse();
        assertThat(template.input(1).isNull).isTrue();

        ((IntegerRegister) template.result(0)).set(2);
        ((DecimalRegister) template.result(1)).set(3, 0);
        RecordBuffer out = new RecordBuffer(2, 0);
        template.finish().view(0, input, 1);
        template.finish().emit(out);
        assertThat(Fixtures.text(out)).isEqualTo("a,1.5\n");
    }

    @Test
    void feedsAnAggregateWhereItStands() {
        Program program = template("let x = 1; let total = sum(x); x = 2; out.k :: in.k; out.mean :: total + sum(x);");
        Template template = program.newInstance(RunHost.NONE).template("rollup");
        template.prepare().call();
        assertThat(((IntegerRegister) template.input(0)).value).isEqualTo(1);
        assertThat(((IntegerRegister) template.input(1)).value).isEqualTo(2);
    }

    @Test
    void refusesAggregatesThatHaveNoOneValueForARecord() {
        assertThatThrownBy(() -> template("let n = count(1); out.k :: in.k; out.mean :: sum(n);"))
                .hasMessageContaining("another aggregate");
        assertThatThrownBy(() -> template("out.k :: in.k; out.mean :: (for (i, i < 2) : sum(i))[0];"))
                .hasMessageContaining("top of its function");
        assertThatThrownBy(() -> template("out.k :: in.k; for (i, i < 2) out.mean :: sum(i);"))
                .hasMessageContaining("aggregate");
    }

    @Test
    void declaresEveryBuiltin() {
        for (String name : Builtins.names()) {
            assertThat(Builtins.declaration(name).value()).as(name).endsWith(".");
        }
    }

    @Test
    void splitsBrokenTextForHighlighting() {
        assertThat(Lexeme.split("if (in.date > ${D}) f(1.5, \"😀 // x\n// y"))
                .extracting(word -> word.kind().name().charAt(0))
                .containsExactly('K', 'P', 'N', 'P', 'N', 'O', 'P', 'P', 'F', 'P', 'N', 'P', 'S', 'C');
    }

    @Test
    void warnsWhenAnUntypedIntegerWouldDropAFraction() {
        List<String> warnings = new ArrayList<>();
        Dml dml = new Dml(new Host() {
            @Override
            public void warn(Diagnostic warning) {
                warnings.add(warning.message());
            }
        });
        for (String statements :
                List.of("let int t = 0; t = t + 1.5;", "let t = 0; t = (int)1.5; t = t + 1;", "let t = 0d; t = 1.5;")) {
            dml.evaluate(Source.of("begin " + statements + " result :: t; end"));
        }
        assertThat(warnings).isEmpty();
        dml.evaluate(Source.of("begin let t = 0; t = if (t == 0) t + 1.5 else t; result :: t; end"));
        assertThat(warnings).singleElement().asString().contains("'t' is an integer", "drops any fraction");
    }

    @Test
    void aLoneFileMayUseLookups() {
        String function = "int out :: f(int k) = begin out :: lookup_count(\"Rates\", k); end;";
        Fixtures.DML.check(Source.of(function));
        assertThatThrownBy(() -> Fixtures.DML.check(Source.of(function + " out ::")))
                .isInstanceOf(InvalidDmlException.class);
    }

    @Test
    void anUnsignedFieldAboveTheSignedRangeConvertsToADecimal() {
        Type format = Fixtures.format("record unsigned big endian long n; end");
        Routine routine = Fixtures.DML
                .expression(Source.of("(decimal(\"\"))n"), format, null)
                .newInstance(RunHost.NONE)
                .routine(EntryPoint.MAIN);
        RecordBuffer records =
                Fixtures.records(RecordLayout.of(format), HexFormat.of().parseHex("FFFFFFFFFFFFFFFF0000000000000007"));
        routine.view(0, records, 0);
        assertThat(routine.call()).hasToString("18446744073709551615");
        routine.view(0, records, 1);
        assertThat(routine.call()).hasToString("7");
    }
}
