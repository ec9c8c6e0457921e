package headwater.dml.type;

/** Types that DML can name without defining them. */
public final class StandardTypes {
    public static final String ERROR_INFO_NAME = "error_info_t";

    /** What an error hook is told. */
    public static final String ERROR_INFO = """
            type error_info_t = record
              string("") component; int port_index; string("") parameter, message;
              record string("") code; int parent_index; record string("") name, value; end[int] attributes; end[int] details;
            end;""";

    private StandardTypes() {}
}
