package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keys and titles in any script find their own fields, and no others. */
class ForeignNamesTest {
    @TempDir
    Path folder;

    @Test
    void aJsonKeyFindsOnlyItsOwnField() {
        Trial trial = reading("read-json", """
                {"город": "Омск", "улица": "Мира", "Цена 1": 5, "вес_1": 7}
                {"ИМЯ": "Ян", "цена_1": 6}
                """);
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly(",5", "Ян,6");
    }

    @Test
    void aCsvTitleFindsOnlyItsOwnField() {
        assertThat(reading("read-csv", "имя,вес 1\nЯн,7\n").fail()).contains("there is no column for цена_1");
        Trial trial = reading("read-csv", "имя,вес 1,Цена (1)\nЯн,7,6\n");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("Ян,6");
    }

    private Trial reading(String type, String text) {
        return new Trial(folder)
                .write("in", text)
                .add("In", type, "url", "in")
                .output("out", "In.read", "record string(\",\") имя = NULL(\"\"); decimal(\"\\n\") цена_1; end");
    }
}
