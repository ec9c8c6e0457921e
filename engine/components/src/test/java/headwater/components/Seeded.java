package headwater.components;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tests that compare the engine with a plain model on random data. A repetition's number is its seed. */
@Timeout(120)
abstract class Seeded {
    @TempDir
    Path folder;

    static Random random(RepetitionInfo repetition) {
        return new Random(repetition.getCurrentRepetition() * 0x9E3779B97F4A7C15L);
    }
}
