package headwater.dml.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.Fixtures;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.text.Source;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.TypePrinter;
import headwater.dml.type.Types;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RecordLayoutTest {
    private static final List<String> TEXTS = List.of(
            "string(',')",
            "string('||')",
            "string(6)",
            "string(int)",
            "ebcdic string(decimal(2))",
            "unicode string(';')",
            "void(';')");
    private static final List<String> NUMBERS = List.of(
            "decimal(',')",
            "decimal(9.2)",
            "decimal(8,2, zerofill)",
            "ebcdic decimal(';'.3)",
            "packed decimal(7,2)",
            "zoned decimal(6,1)",
            "ebcdic decimal(6, zoned)",
            "big endian integer(4)",
            "integer(8, scale=2)",
            "real(8)",
            "decimal(short)");
    private static final List<String> DATES =
            List.of("date('YYYYMMDD')", "date('DD MMMM YYYY')('|')", "ebcdic datetime('YYYYJJJHH24')");
    private static final List<String> DIMENSIONS =
            List.of("[2]", "[int]", "[decimal(',')]", "[delimiter == ';']", "[]");

    /** A type, and a way to make literals of it. */
    private record Sample(String type, Supplier<String> value) {}

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Sample sample(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 5)) {
            case 0 ->
                new Sample(
                        pick(random, TEXTS), () -> pick(random, List.of("''", "'ab'", "'a,b'", "';'", "'x|'", "'é'")));
            case 1 -> new Sample(pick(random, NUMBERS), () -> "(" + (random.nextInt(200_000) - 100_000) + " / 100d)");
            case 2 -> new Sample(pick(random, DATES), () -> Integer.toString(random.nextInt(60_000)));
            case 3 -> record(random, depth - 1);
            default -> vector(random, random.nextBoolean() ? record(random, depth - 1) : sample(random, 0));
        };
    }

    private static Sample vector(Random random, Sample element) {
        String dimension = pick(random, DIMENSIONS);
        return new Sample(
                element.type() + dimension,
                () -> Stream.generate(element.value())
                        .limit(dimension.equals("[2]") ? 2 : random.nextInt(3))
                        .collect(Collectors.joining(", ", "[vector ", "]")));
    }

    private static Sample record(Random random, int depth) {
        StringBuilder type = new StringBuilder("record integer(1) on; ");
        List<Supplier<String>> values = new ArrayList<>();
        for (int index = random.nextInt(4); index >= 0; index--) {
            Sample field = sample(random, depth);
            boolean isNullable = random.nextInt(4) == 0;
            String name = " f" + index + " ";
            type.append(random.nextInt(4) == 0 ? "if (on) " : "")
                    .append(field.type())
                    .append(name)
                    .append(isNullable ? "= NULL;" : ";");
            values.add(() -> name
                    + (isNullable && random.nextBoolean()
                            ? "NULL"
                            : field.value().get()));
        }
        return new Sample(
                type + " end",
                () -> "[record on " + random.nextInt(2)
                        + String.join("", values.stream().map(Supplier::get).toList()) + "]");
    }

    @Property(seed = "1", tries = 300)
    void readsBackWhatItWrites(@ForAll long seed) {
        Sample sample = record(new Random(seed), 2);
        Type type = Fixtures.format(sample.type());
        assertThat(Types.difference(type, Fixtures.format(TypePrinter.lines(type))))
                .isEmpty();
        RecordLayout layout = RecordLayout.of(type);
        Register value = Fixtures.DML
                .expression(Source.of(sample.value().get()), StringType.ANY, type)
                .newInstance(RunHost.NONE)
                .routine(EntryPoint.MAIN)
                .call();
        RecordBuffer buffer = new RecordBuffer(layout.slots(), 0);
        layout.append(value, buffer);
        Register viewed = layout.newRegister();
        layout.view(viewed, buffer, 0);
        Register copied = layout.newRegister();
        copied.copyFrom(viewed);
        assertThat(ValuePrinter.literal(copied, type)).as(sample.type()).isEqualTo(ValuePrinter.literal(value, type));

        if (layout.whyUnreadable(buffer, 0, false) == null) {
            RecordBuffer walked = Fixtures.records(layout, Arrays.copyOf(buffer.data, buffer.size));
            assertThat(walked.bounds).as(sample.type()).startsWith(Arrays.copyOf(buffer.bounds, layout.slots() + 1));
            int[] ends = new int[layout.slots()];
            for (int limit = 0; limit < buffer.size; limit++) {
                assertThat(layout.newWalker().walk(buffer.data, 0, limit, RecordWalker.Ending.MORE_FOLLOWS, ends, 0))
                        .isEqualTo(RecordWalker.NEED_MORE);
            }
        }
    }

    private static RecordLayout layout(String format) {
        return RecordLayout.of(Fixtures.format(format));
    }

    @Test
    void recognisesLineFormats() {
        assertThat(List.of(
                        "string('\\n')",
                        "record string(',') a; decimal('\\r\\n') b; end",
                        "record string(2)[3] a; string(1) newline = '\\n'; end",
                        "record string(1) k; if (k == 'a') string('\\n') a; else decimal('\\n') b; end"))
                .allMatch(format -> layout(format).isLineFormat());
        assertThat(List.of(
                        "string(',')",
                        "record string('\\n') a, b; end",
                        "record int a; string('\\n') b; end",
                        "record string('\\n') a = NULL; end",
                        "record string(1) k; if (k == 'a') string(1) a; else string('\\n') b; end"))
                .noneMatch(format -> layout(format).isLineFormat());
    }

    @Test
    void namesTheFieldThatWouldNotReadBack() {
        RecordLayout layout = layout("record string(',') a; string('\\n') b; end");
        Map.of(
                        "a ',' b ''",
                        "field 'a' holds its own delimiter \",\"",
                        "a '\\n' b ''",
                        "field 'a' holds a line end",
                        "a '' b 'x\\r'",
                        "field 'b' holds a line end")
                .forEach((fields, reason) -> {
                    RecordBuffer buffer = new RecordBuffer(2, 0);
                    Fixtures.DML
                            .expression(Source.of("[record " + fields + "]"), StringType.ANY, layout.type())
                            .newInstance(RunHost.NONE)
                            .routine(EntryPoint.MAIN)
                            .emit(buffer);
                    assertThat(layout.whyUnreadable(buffer, 0, true)).isEqualTo(reason);
                });
    }

    @Test
    void describesInvalidValues() {
        RecordLayout layout = layout("record string(',') k; decimal(',') v, w; date('YYYY')(';') d = NULL(''); end");
        assertThat(layout.describe(Fixtures.records(layout.type(), "a,1,x,;"), 0))
                .isEqualTo("k=\"a\", v=1, w=\"x\", d=NULL");
    }

    @Test
    void reportsWhereTheDataEnds() {
        RecordWalker walker =
                layout("record string(',') a; record string(';') c; end b; end").newWalker();
        byte[] data = "x,y".getBytes(UTF_8);
        int[] ends = new int[2];
        assertThatThrownBy(() -> walker.walk(data, 0, 3, RecordWalker.Ending.END, ends, 0))
                .hasMessage("b.c: the data ends before the delimiter \";\"");
        assertThat(walker.walk(data, 0, 3, RecordWalker.Ending.CLOSES_FIELD, ends, 0))
                .isEqualTo(4);
    }
}
