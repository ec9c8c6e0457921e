package headwater.dml.bytes;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappedFileTest {
    private static final int WINDOW = 1 << 16;

    @TempDir
    Path folder;

    @Test
    void whatThreadsCopyWhileWindowsComeAndGoIsTheFile() throws IOException {
        byte[] bytes = new byte[100 * WINDOW + 123];
        new Random(1).nextBytes(bytes);
        AtomicInteger next = new AtomicInteger();
        AtomicInteger copied = new AtomicInteger();
        try (FileChannel file = FileChannel.open(Files.write(folder.resolve("file"), bytes));
                MappedFile mapped = new MappedFile(file, bytes.length, WINDOW)) {
            IntStream.range(0, 4).parallel().forEach(seed -> {
                Random random = new Random(seed);
                for (int from = next.getAndAdd(999); from < bytes.length; from = next.getAndAdd(999)) {
                    byte[] target = new byte[3 + random.nextInt(3000)];
                    if (copy(mapped, from, target)) {
                        assertThat(Arrays.copyOfRange(target, 3, target.length))
                                .isEqualTo(Arrays.copyOfRange(bytes, from, from + target.length - 3));
                        copied.incrementAndGet();
                    }
                }
            });
        }
        assertThat(copied.get()).isGreaterThan(bytes.length / 999 / 2);
    }

    @Test
    void itLeavesToTheCallerWhatHasBeenCutOffOrComesAfterItIsClosed() throws IOException {
        Path path = Files.write(folder.resolve("file"), new byte[2 * WINDOW]);
        try (FileChannel file = FileChannel.open(path, READ, WRITE)) {
            MappedFile mapped = new MappedFile(file, 2 * WINDOW, WINDOW);
            assertThat(copy(mapped, 0, new byte[200])).isTrue();

            file.truncate(100);
            assertThat(copy(mapped, 0, new byte[200])).isFalse();
            assertThat(copy(mapped, 0, new byte[50])).isTrue();

            mapped.close();
            assertThat(copy(mapped, 0, new byte[50])).isFalse();
        }
    }

    private static boolean copy(MappedFile mapped, long position, byte[] target) {
        try {
            return mapped.copy(position, target, 3, target.length - 3);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
