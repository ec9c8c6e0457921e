package headwater.dml.function;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Declares a built-in function. Its DML name is the method's, in snake case; overloads give optional arguments or take
 * other kinds of number, and only one of them is annotated.
 *
 * <p>Arguments are converted to the parameters' types: {@code long}, {@code double} or a register, with text in UTF-8,
 * and a {@code ViewRegister} taking the bytes of any value. If an argument is NULL the method is not called. A method
 * that returns a register may take one to fill as its first parameter, named {@code result}, and returns null for NULL.
 * Parameters of these types take no argument: {@link Context}, a {@link CallState}, {@code Host}, and {@code Type}, which is that of the
 * argument before.
 */
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.METHOD)
public @interface Builtin {
    /** What it does, in a sentence or two. */
    String value();

    /** An expression that uses it, then {@code " => "}, then the value or {@code ERROR}. It is run as a test. */
    String example();

    /** The type of the result in DML, where neither the Java type nor {@link #gives} tells. */
    String type() default "";

    /** The type in DML that a vector argument is converted to, if it is always the same. */
    String takes() default "";

    /** The type of the result, where the Java type does not tell. */
    Gives gives() default Gives.JAVA_TYPE;

    /** For one that takes the context: whether its result depends on earlier calls, or it has an effect. */
    boolean stateful() default false;

    /** Types of result. */
    enum Gives {
        JAVA_TYPE,
        BYTES,
        DATE,
        DATETIME,
        ZONED_DATETIME,
        /** A datetime, which has a zone if the first argument does. */
        DATETIME_LIKE_ARGUMENT,
        STRINGS,
        INTEGERS,
        /** A vector of any length, of the arguments' element type. */
        VECTOR,
        ELEMENT,
        /** An integer, decimal or real, whichever holds the vector's elements. They are converted to it. */
        NUMBER,
        /** As {@link #NUMBER}, but never an integer. */
        FRACTION,
        /** As {@link #NUMBER}, but always a real. */
        REAL,
        DATE_PARTS,
        DATETIME_PARTS,
        DURATION_PARTS,
        /** It always raises an error, so it can stand for any type. */
        NEVER
    }
}
