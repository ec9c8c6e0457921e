// DML: record formats, expressions, transforms and keys.
//
// Every decision can be made without the calling context (SLL), and nearly all from one or two tokens, because
// prediction is the larger part of parsing in a process that has just started. For the same reason an expression is a
// flat list of operands, which Operator's precedence table then groups.
grammar Dml;

file : definition* EOF;
wholeExpression : expression ';'? EOF;
wholeKey : (key | keyFields) EOF;
wholeDefaults : fieldDefault? (';' fieldDefault?)* EOF;
fieldDefault : name ('.' word)* '=' expression;

definition
    : 'include' STRING                                  # includeDefinition
    | 'package' name                                    # packageDefinition
    | 'type' name '=' type                              # typeDefinition
    | 'metadata' 'type' name? '=' type                  # metadataDefinition
    | 'constant' variable                               # constantDefinition
    | 'let' variable                                    # globalDefinition
    | function                                          # untypedFunction
    | type function?                                    # typeOrFunction
    | ';'                                               # emptyDefinition
    ;

function : output=name '::' called=name '(' (declared (',' declared)*)? ')' 'inline'? '=' body;
body : 'begin' statement* 'end';
declared : name | type name dimension*;
variable : declared ('=' expression)?;

// Types

type : builtinType | namedType;
namedType : name typeArguments? dimension*;
builtinType : PREFIX* (TYPE_WORD typeArguments* | group=('record' | 'union') field* 'end') dimension*;
typeArguments : '(' size=argument (FRACTION | '.' INTEGER)? (',' typeOption)* ')';
typeOption : PREFIX | argument;
dimension : '[' (builtinType | 'delimiter' '==' terminator=expression | count=expression)? ']';

field
    : type declarator (',' declarator)* ';'             # plainField
    | 'if' '(' expression ')' field ('else' field)?     # conditionalField
    | 'begin' field* 'end' ';'?                         # fieldGroup
    | ';'                                               # emptyField
    ;
declarator : name dimension* (computed='(' ')')? ('=' expression)?;

// Statements

statement
    : 'let' variable ';'                                                        # letStatement
    | 'if' '(' expression ')' statement ('else' statement)?                     # ifStatement
    | 'while' '(' expression ')' statement                                      # whileStatement
    | 'for' loop statement                                                      # forStatement
    | 'switch' '(' expression ')' statementCase* 'end' ';'?                     # switchStatement
    | 'begin' 'block' label=name statement* 'end' ('block' closing=name)? ';'?  # namedBlock
    | body ';'?                                                                 # blockStatement
    | 'exit' name ';'                                                           # exitStatement
    | reference suffix* ((assign='=' | ruleOperator) expression)? ';'           # simpleStatement
    | ';'                                                                       # emptyStatement
    ;
ruleOperator : '::' | ':' INTEGER? ':';
loop : '(' ('let' variable | name) ('in' vector=expression | ',' condition=expression) ')';
statementCase : caseLabel statement*;
caseLabel : ('case' expression (',' expression)* | 'default') ':';

// Expressions

expression : operand (binaryOperator operand)* ('?' expression ':' expression)?;
binaryOperator
    : '*' | '/' | '%' | '+' | '-' | '<<' | '>>' | '<' | '<=' | '>' | '>=' | NOT? 'member'
    | '==' | '!=' | '<>' | '&' | '^' | '|' | AND | OR
    ;
operand : NOT* unary;
unary : sign=('-' | '+') unary | signless;

// A cast to a named type takes no signed operand, since `(a) - b` is a subtraction.
signless
    : operator=('!' | '~') unary                                        # negation
    | '(' builtinType ')' unary                                         # cast
    | '(' name castDimension* ')' signless                              # namedCast
    | 'if' '(' expression ')' expression ('else' expression)?           # ifExpression
    | 'for' loop ':' expression                                         # forExpression
    | 'switch' '(' expression ')' (caseLabel expression ';')* 'end'     # switchExpression
    | primary suffix*                                                   # suffixed
    ;
castDimension : '[' (builtinType | INTEGER)? ']';

primary
    : reference                                             # referencePrimary
    | (INTEGER | HEX | DECIMAL | FRACTION | REAL)           # numberLiteral
    | STRING+                                               # stringLiteral
    | 'NULL' ('(' expression ')')?                          # nullLiteral
    | 'this_record'                                         # thisRecord
    | '(' expression ')'                                    # parenthesised
    | '[' 'vector' (expression (',' expression)*)? ']'      # vectorLiteral
    | '[' ('record' | 'union') (name expression)* ']'       # recordLiteral
    | key                                                   # keyLiteral
    | body                                                  # blockExpression
    ;
reference : name (call='(' (argument (',' argument)*)? ')')?;
argument : (name '=')? (builtinType | expression);
suffix
    : '.' word                                  # fieldSuffix
    | '.' ('*' | '(' '*' ',' expression ')')    # wildcardSuffix
    | '[' expression ']'                        # indexSuffix
    ;

key : '{' keyFields '}';
keyFields : keyField? (';' keyField?)*;
keyField : name ('.' word)* modifiers+=name*;

name : NAME | 'in' | 'vector' | 'block' | 'exit' | 'case' | 'default' | 'inline';
word
    : name | PREFIX | TYPE_WORD | AND | OR | NOT | 'begin' | 'constant' | 'delimiter' | 'else' | 'end' | 'for' | 'if'
    | 'include' | 'let' | 'member' | 'metadata' | 'package' | 'record' | 'switch' | 'this_record' | 'type' | 'union'
    | 'while' | 'NULL'
    ;

// Words

ELSE : 'else';
BEGIN : 'begin';
END : 'end';
IF : 'if';
LET : 'let';
SWITCH : 'switch';
RECORD : 'record';
UNION : 'union';
SEMICOLON : ';';
DOT : '.';
OPEN_BRACKET : '[';
PLUS : '+';
MINUS : '-';
CLOSE : ')';
AND : '&&' | 'and' | 'AND';
OR : '||' | 'or' | 'OR';
NOT : 'not' | 'NOT';
TYPE_WORD
    : 'string' | 'void' | 'decimal' | 'integer' | 'real' | 'date' | 'datetime'
    | 'char' | 'short' | 'int' | 'long' | 'float' | 'double'
    ;
PREFIX
    : 'signed' | 'unsigned' | 'big' | 'little' | 'endian' | 'packed' | 'zoned' | 'ieee' | 'ibm'
    | 'ascii' | 'ebcdic' | 'utf8' | 'unicode' | 'shift_jis' | 'euc_jis' | 'jis_201'
    | 'iso_' ('8859_' [1-9] | 'latin_' [1-4] | 'arabic' | 'cyrillic' | 'easteuropean' | 'greek' | 'hebrew' | 'turkish')
    ;
STRING : [AEU]? ('"' ('\\' . | ~["\\])* '"' | '\'' ('\\' . | ~['\\])* '\'');
// Unicode's table of letters would be slow to load, so the parser checks the characters beyond ASCII.
NAME : [a-zA-Z_\u0080-\uFEFE\uFF00-\uFFFF] [a-zA-Z0-9_\u0080-\uFEFE\uFF00-\uFFFF]*;
HEX : '0' [xX] [0-9a-fA-F]+;
INTEGER : [0-9]+;
FRACTION : '.' [0-9]+;
DECIMAL : [0-9]+ ('.' [0-9]+ 'd'? | 'd');
REAL : ([0-9]+ ('.' [0-9]*)? | '.' [0-9]+) [eE] [+-]? [0-9]+;
COMMENT : ('//' ~[\r\n]* | '/*' .*? '*/') -> channel(HIDDEN);
SPACE : [ \t\r\n\f\uFEFF]+ -> skip;

// No rule accepts these, so that half-typed text still splits into words and the parser reports the place.
OPEN_STRING : [AEU]? ('"' ('\\' . | ~["\\\n])* | '\'' ('\\' . | ~['\\\n])*);
OPEN_COMMENT : '/*' (~'*' | '*'+ ~[*/])* '*'* EOF;
UNKNOWN : .;
