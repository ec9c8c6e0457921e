package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.check.FunctionPage;
import headwater.dml.host.Host;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Routine;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Prints the time that each built-in's example takes, slowest first. Its name keeps it out of the ordinary tests. */
class FunctionsBenchmark {
    private static final int ROUNDS = 6;
    private static final long ROUND_NANOS = 15_000_000;
    private static final int CALLS_BETWEEN_LOOKS = 500;

    @Test
    void timeEach() {
        Dml dml = new Dml(Host.NONE);
        Type input = dml.format(Source.of("record string(1) unused; end"));
        Map<String, Double> nanos = new TreeMap<>();
        List<String> untimed = new ArrayList<>();
        for (FunctionPage page : FunctionPage.all().values()) {
            try {
                Routine routine = dml.expression(Source.of(page.expression()), input, null)
                        .newInstance(RunHost.NONE)
                        .routine(EntryPoint.MAIN);
                nanos.put(
                        page.name(),
                        IntStream.range(0, ROUNDS)
                                .mapToDouble(round -> time(routine))
                                .min()
                                .orElseThrow());
            } catch (InvalidDmlException | DmlException needsMore) {
                untimed.add(page.name());
            }
        }
        nanos.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .forEach(each -> System.out.printf(Locale.ROOT, "%8.0f ns  %s%n", each.getValue(), each.getKey()));
        System.out.println("These need a graph or a file, or are meant to fail: " + untimed);
        assertThat(nanos).isNotEmpty();
    }

    private static double time(Routine routine) {
        long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (long calls = CALLS_BETWEEN_LOOKS; ; calls += CALLS_BETWEEN_LOOKS) {
            for (int call = 0; call < CALLS_BETWEEN_LOOKS; call++) {
                var unused = routine.call();
            }
            long taken = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started;
            if (taken > ROUND_NANOS) {
                return (double) taken / (double) calls;
            }
        }
    }
}
