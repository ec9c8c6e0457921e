package headwater.dml.typed;

import headwater.dml.type.Type;
import org.jspecify.annotations.Nullable;

/** A place that holds a value. Variables are compared by identity. */
public final class Variable {
    /** Where it lives. */
    public enum Kind {
        /** Stands for the caller's register, unless it is assigned. */
        PARAMETER,
        /** Stands for the register that it was bound to, unless it is assigned. */
        ALIAS,
        LOCAL,
        /** One for each instance of a program. */
        GLOBAL,
        /** A global that only its initialiser sets. */
        CONSTANT,
        /** One for each instance, through which a template and its accumulators talk. */
        AGGREGATE
    }

    private final String name;
    private final Type type;
    private final Kind kind;
    private final @Nullable Procedure initialiser;
    private boolean isAssigned;
    private boolean isUntyped;
    private boolean isNeverNull;

    public Variable(String name, Type type, Kind kind) {
        this(name, type, kind, null);
    }

    public Variable(String name, Type type, Kind kind, @Nullable Procedure initialiser) {
        this.name = name;
        this.type = type;
        this.kind = kind;
        this.initialiser = initialiser;
    }

    /** Empty for one that the checker introduced. */
    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    public Kind kind() {
        return kind;
    }

    public @Nullable Procedure initialiser() {
        return initialiser;
    }

    /** Whether a statement that the user wrote changes it. */
    public boolean isAssigned() {
        return isAssigned;
    }

    public void markAssigned() {
        isAssigned = true;
    }

    /** Whether it was declared without a type, and took that of its first value. */
    public boolean isUntyped() {
        return isUntyped;
    }

    public Variable declaredWithType(boolean hasType) {
        isUntyped = !hasType;
        return this;
    }

    /** Whether it is known to have a value wherever it is read. */
    public boolean isNeverNull() {
        return isNeverNull;
    }

    public void markNeverNull() {
        isNeverNull = true;
    }

    public boolean isPerInstance() {
        return kind == Kind.GLOBAL || kind == Kind.CONSTANT || kind == Kind.AGGREGATE;
    }

    public Term read() {
        return new Term.Read(this);
    }
}
