package headwater.dml.type;

/** The type of {@code NULL} and of calls that never return. It converts to any other, and no field has it. */
public enum NullType implements Type {
    NULL;

    @Override
    public String form() {
        return "NULL";
    }
}
