package headwater.dml.check;

import headwater.dml.host.Observer;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.Type;
import headwater.dml.typed.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that are visible at some point, short of the package's own. */
final class Scope {
    /** Names that are not declared one by one, such as a record's fields. */
    interface Implicit {
        @Nullable
        Term find(String name, Span span);

        Collection<String> names();

        /** The field that a name stands for, if it stands for one. */
        default @Nullable Field field(String name) {
            return null;
        }
    }

    /** Where the aggregates of a template are gathered; null anywhere else. */
    @Nullable
    Templates template;

    /** Inside a wildcard rule, what {@code record.*} stands for. */
    @Nullable
    Namesakes namesakes;

    private final @Nullable Scope outer;
    private final @Nullable Implicit implicit;
    private final Map<String, Term> declared = new LinkedHashMap<>();
    private final Map<String, Span> declarations = new HashMap<>();

    Scope(@Nullable Scope outer, @Nullable Implicit implicit) {
        this.outer = outer;
        this.implicit = implicit;
        if (outer != null) {
            template = outer.template;
            namesakes = outer.namesakes;
        }
    }

    static Scope empty() {
        return new Scope(null, null);
    }

    Scope inner() {
        return new Scope(this, null);
    }

    boolean declares(String name) {
        return declared.containsKey(name);
    }

    void declare(Word name, Term value) {
        if (declared.put(name.text(), value) != null) {
            throw name.span().invalid("'" + name.text() + "' is already declared here");
        }
        declarations.put(name.text(), name.span());
    }

    @Nullable
    Term find(String name, Span span) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Term found = scope.declared.get(name);
            if (found == null && scope.implicit != null) {
                found = scope.implicit.find(name, span);
            }
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Tells the observer what a name, which has that type, stands for. Returns false if it is not found here. */
    boolean report(Observer observer, Expression.Name name, Type type) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Span declaration = scope.declarations.get(name.name());
            if (declaration != null) {
                observer.name(name.span(), Observer.Role.VARIABLE, type, declaration);
                return true;
            }
            Field field = scope.implicit == null ? null : scope.implicit.field(name.name());
            if (field != null) {
                observer.field(name.span(), field);
                return true;
            }
        }
        return false;
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        for (Scope scope = this; scope != null; scope = scope.outer) {
            names.addAll(scope.declared.keySet());
            if (scope.implicit != null) {
                names.addAll(scope.implicit.names());
            }
        }
        return names;
    }
}
