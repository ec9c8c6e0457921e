package headwater.components.shared;

import headwater.dml.DmlPackage;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.program.EntryPoint;
import headwater.dml.type.Type;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Destination;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the packages of all multistage components may define: a temporary type, and filters before and after. */
public final class Stages {
    public static final String INITIALIZE = "initialize";
    public static final String FINALIZE = "finalize";
    public static final String INPUT_SELECT = "input_select";
    public static final String OUTPUT_SELECT = "output_select";

    private Stages() {}

    /** Null if the package has none. */
    public static @Nullable Type temporary(Setting transform) {
        DmlPackage definitions = transform.transform();
        Type temporary = definitions.type("temporary_type").orElse(null);
        if (temporary == null && definitions.defines(INITIALIZE) && definitions.defines(FINALIZE)) {
            throw transform.invalid("initialize and finalize need a type named temporary_type");
        }
        return temporary;
    }

    /** Adds a filter of that format's records to the calls, if the package defines it. */
    public static void addFilter(Setting transform, String function, Type format, List<EntryPoint> calls) {
        if (transform.transform().defines(function)) {
            calls.add(EntryPoint.condition(function, List.of(format)));
        }
    }

    /** Sends the record last added to the buffer, unless the filter drops it or throws {@link Rejected}. */
    public static void sendSelected(@Nullable Call filter, RecordBuffer buffer, Destination out, long number) {
        int made = buffer.count - 1;
        boolean selected = false;
        try {
            selected = filter == null || filter.with(0, buffer, made).isTrue();
        } finally {
            if (!selected) {
                buffer.truncate(made);
            }
        }
        if (selected) {
            out.added(number);
        }
    }
}
