package headwater.dml.host;

import headwater.dml.text.Diagnostic;
import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hears what the checker finds, on behalf of an editor. While there is one, parsing and checking go on past a mistake
 * to the next statement or field, so what they give is fit to run only if no mistake was reported. A part of the text
 * that is checked several times, as a function with untyped parameters is, is reported each time.
 */
public interface Observer {
    /** What a name that is no field's stands for. */
    enum Role {
        VARIABLE,
        GLOBAL,
        TYPE,
        FUNCTION
    }

    default void mistake(Diagnostic mistake) {}

    /** A word declares or names a field. */
    default void field(Span word, Field field) {}

    /** A word declares or names something else. The type of a function is that of its result. */
    default void name(Span word, Role role, Type type, Span declaration) {}

    /** A field takes the value of another because they have the same name. */
    default void namesakes(Field source, Field target) {}

    /** A whole value goes to where another type is wanted, which pairs the fields of any records in it by name. */
    default void converted(Type source, Type target) {}

    /** The text, or a file that it includes, defines a function, which is checked only if something calls it. */
    default void defined(Span function, List<String> parameters) {}

    /** The body of a function is about to be checked. The result is null if its rules decide it. */
    default void function(Span name, String output, @Nullable Type result, Map<String, Type> parameters) {}

    /** A rule gives a value to a path such as {@code out.sale.day}. */
    default void rule(Span rule, String path) {}
}
