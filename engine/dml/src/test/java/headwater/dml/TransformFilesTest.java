package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.program.Routine;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Parsing;
import headwater.dml.text.DeepStack;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the cases of the {@code .transforms} files, along each path that a record can take through compiled code. */
class TransformFilesTest {
    private enum Route {
        EMIT_FROM_BYTES,
        EMIT_FROM_REGISTERS,
        CALL_THEN_APPEND
    }

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : Fixtures.files("*.transforms")) {
            for (String text : Files.readString(file).split("\n\n", -1)) {
                if (text.startsWith("case:")) {
                    tests.add(DynamicTest.dynamicTest(part(text, "case"), () -> DeepStack.call(() -> check(text))));
                }
            }
        }
        return tests;
    }

    private static String part(String text, String label) {
        Matcher part = Pattern.compile("(?m)^" + label + ": (.*(\n  .*)*)").matcher(text);
        return part.find() ? part.group(1) : null;
    }

    private static Program program(String text, Type in, Type out) {
        String transform = part(text, "xfr");
        return transform == null
                ? Fixtures.DML.copyByName(in, out)
                : Fixtures.DML.parsePackage(Source.of(transform)).check(List.of(EntryPoint.of("f", List.of(in), out)));
    }

    private static String check(String text) {
        String name = part(text, "case");
        if (part(text, "invalid") != null) {
            assertThatThrownBy(
                            () -> program(text, Fixtures.format(part(text, "in")), Fixtures.format(part(text, "out"))),
                            "%s",
                            name)
                    .isInstanceOf(InvalidDmlException.class)
                    .hasMessageContaining(part(text, "invalid"));
            return name;
        }
        RecordLayout in = RecordLayout.of(Fixtures.format(part(text, "in")));
        RecordLayout out = RecordLayout.of(Fixtures.format(part(text, "out")));
        Program program = program(text, in.type(), out.type());
        List<String> rows = text.lines().filter(line -> line.startsWith("\"")).toList();
        assertThat(rows).isNotEmpty();
        for (Route route : Route.values()) {
            Routine routine = program.newInstance(RunHost.NONE).routine(program.has("f") ? "f" : EntryPoint.MAIN);
            for (String row : rows) {
                String[] sides = row.split(" => ", 2);
                String actual = run(routine, route, Fixtures.records(in, bytes(sides[0])), out);
                if (sides[1].startsWith("ERROR ")) {
                    assertThat(actual)
                            .as("%s, %s", name, route)
                            .startsWith("ERROR")
                            .contains(sides[1].substring("ERROR ".length()));
                } else {
                    assertThat(actual).as("%s, %s", name, route).isEqualTo(sides[1]);
                }
            }
        }
        return name;
    }

    private static byte[] bytes(String literal) {
        return Literals.encode(
                ((Expression.StringLiteral) Parsing.expression(Source.of(literal))).value(), Encoding.UTF_8);
    }

    private static String run(Routine routine, Route route, RecordBuffer input, RecordLayout layout) {
        RecordBuffer output = new RecordBuffer(layout.slots(), 0);
        routine.view(0, input, 0);
        if (route == Route.EMIT_FROM_REGISTERS && routine.argument(0) instanceof RecordRegister record) {
            record.changeField(0);
        }
        try {
            if (route != Route.CALL_THEN_APPEND) {
                routine.emit(output);
            } else {
                Register result = routine.call();
                if (!result.isNull) {
                    layout.append(result, output);
                }
            }
        } catch (DmlException failure) {
            assertThat(output.size).isZero();
            return "ERROR " + failure.getMessage();
        }
        if (output.count == 0) {
            return "NULL";
        }
        byte[] written = Arrays.copyOf(output.data, output.size);
        assertThat(Arrays.copyOf(output.bounds, layout.slots() + 1))
                .startsWith(Arrays.copyOf(Fixtures.records(layout, written).bounds, layout.slots() + 1));
        return Literals.quote(written, Encoding.UTF_8);
    }
}
