package headwater.dml.type;

import java.util.Map;

/** Types that DML can name without defining them. */
public final class StandardTypes {
    /** What an error hook is told. */
    public static final String ERROR_INFO = """
            type error_info_t = record
              string("") component; int port_index; string("") parameter, message;
              record string("") code; int parent_index; record string("") name, value; end[int] attributes; end[int] details;
            end;""";

    /** What a logging hook gives. */
    public static final String LOG_EVENT = "type log_event_t = record string(\"\") event_type, event_text; end;";

    /** The format of every log port. */
    public static final String LOG =
            "record string(\"|\") node, timestamp, component, subcomponent, event_type; string(\"|\\n\") event_text; end";

    /** The definitions, by name. */
    public static final Map<String, String> NAMED = Map.of(
            "error_info_t",
            ERROR_INFO,
            "log_event_t",
            LOG_EVENT,
            "lookup_identifier_type",
            "type lookup_identifier_type = long;");

    private StandardTypes() {}
}
