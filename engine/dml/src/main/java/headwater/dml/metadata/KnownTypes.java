package headwater.dml.metadata;

import headwater.dml.function.CallState;
import headwater.dml.type.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The types whose texts one place in a program has met, so that a call for each record does not parse them again. */
public final class KnownTypes implements CallState {
    private static final int MOST = 64;

    private final Map<String, Type> byText = new HashMap<>();

    Type find(String text, Function<String, Type> parser) {
        if (byText.size() == MOST && !byText.containsKey(text)) {
            byText.clear();
        }
        return byText.computeIfAbsent(text, parser);
    }
}
