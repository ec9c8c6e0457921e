package headwater.dml.function;

import headwater.dml.host.Stage;
import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import org.jspecify.annotations.Nullable;

/** What compiled DML calls for the Transformer's functions, and for defaults on ports. */
public final class StageSupport {
    private StageSupport() {}

    public static long iteration(Context context) {
        return stage(context).iteration();
    }

    public static long save(Context context) {
        return stage(context).save();
    }

    public static long takeSaved(Context context) {
        return stage(context).takeSaved();
    }

    public static @Nullable RecordRegister arrival(RecordRegister result, Context context, long next) {
        return stage(context).viewArrival(result, next != 0) ? result : null;
    }

    @SuppressWarnings("DoNotCallSuggester") // Throwing is what DML calls it for.
    public static Register skip(TextRegister message) {
        throw DmlException.excused(Literals.decode(message.data, message.from, message.to, Encoding.UTF_8));
    }

    private static Stage stage(Context context) {
        if (context.stage == null) {
            throw DmlException.abort("this function can be used only while a Transformer has a record in hand");
        }
        return context.stage;
    }
}
