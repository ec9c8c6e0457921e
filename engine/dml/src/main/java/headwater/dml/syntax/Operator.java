package headwater.dml.syntax;

import headwater.dml.grammar.DmlParser.BinaryOperatorContext;

/** The binary operators. A higher precedence binds more tightly, and all group to the left. */
public enum Operator {
    MULTIPLY("*", 10),
    DIVIDE("/", 10),
    REMAINDER("%", 10),
    ADD("+", 9),
    SUBTRACT("-", 9),
    SHIFT_LEFT("<<", 8),
    SHIFT_RIGHT(">>", 8),
    LESS("<", 7),
    LESS_OR_EQUAL("<=", 7),
    GREATER(">", 7),
    GREATER_OR_EQUAL(">=", 7),
    MEMBER("member", 7),
    NOT_MEMBER("not member", 7),
    EQUAL("==", 6),
    NOT_EQUAL("!=", 6),
    BIT_AND("&", 5),
    BIT_XOR("^", 4),
    BIT_OR("|", 3),
    AND("&&", 2),
    OR("||", 1);

    private final String symbol;
    final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    static Operator of(BinaryOperatorContext context) {
        if (context.NOT() != null) {
            return NOT_MEMBER;
        }
        String text = context.AND() != null ? "&&" : context.OR() != null ? "||" : context.getText();
        for (Operator operator : values()) {
            if (operator.symbol.equals(text)) {
                return operator;
            }
        }
        return NOT_EQUAL;
    }
}
