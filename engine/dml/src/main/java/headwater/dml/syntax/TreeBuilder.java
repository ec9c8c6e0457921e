package headwater.dml.syntax;

import headwater.dml.grammar.DmlParser.BlockStatementContext;
import headwater.dml.grammar.DmlParser.ConstantDefinitionContext;
import headwater.dml.grammar.DmlParser.DeclaredContext;
import headwater.dml.grammar.DmlParser.DefinitionContext;
import headwater.dml.grammar.DmlParser.ExitStatementContext;
import headwater.dml.grammar.DmlParser.FileContext;
import headwater.dml.grammar.DmlParser.ForStatementContext;
import headwater.dml.grammar.DmlParser.FunctionContext;
import headwater.dml.grammar.DmlParser.GlobalDefinitionContext;
import headwater.dml.grammar.DmlParser.IfStatementContext;
import headwater.dml.grammar.DmlParser.IncludeDefinitionContext;
import headwater.dml.grammar.DmlParser.KeyFieldContext;
import headwater.dml.grammar.DmlParser.KeyFieldsContext;
import headwater.dml.grammar.DmlParser.LetStatementContext;
import headwater.dml.grammar.DmlParser.LoopContext;
import headwater.dml.grammar.DmlParser.MetadataDefinitionContext;
import headwater.dml.grammar.DmlParser.NamedBlockContext;
import headwater.dml.grammar.DmlParser.SimpleStatementContext;
import headwater.dml.grammar.DmlParser.StatementCaseContext;
import headwater.dml.grammar.DmlParser.StatementContext;
import headwater.dml.grammar.DmlParser.SwitchStatementContext;
import headwater.dml.grammar.DmlParser.TypeDefinitionContext;
import headwater.dml.grammar.DmlParser.TypeOrFunctionContext;
import headwater.dml.grammar.DmlParser.UntypedFunctionContext;
import headwater.dml.grammar.DmlParser.VariableContext;
import headwater.dml.grammar.DmlParser.WhileStatementContext;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds definitions and statements from the parser's tree. */
final class TreeBuilder {
    final ExpressionBuilder expressions = new ExpressionBuilder(this);
    final TypeBuilder types = new TypeBuilder(this);

    private final Source source;
    private final @Nullable Consumer<Diagnostic> mistakes;

    TreeBuilder(Source source) {
        this(source, null);
    }

    /** @param mistakes given for the tree of a recovering parse */
    TreeBuilder(Source source, @Nullable Consumer<Diagnostic> mistakes) {
        this.source = source;
        this.mistakes = mistakes;
    }

    Span span(Token token) {
        return new Span(source, token.getStartIndex(), token.getStopIndex() + 1);
    }

    Span span(ParserRuleContext context) {
        return new Span(source, context.start.getStartIndex(), context.stop.getStopIndex() + 1);
    }

    Word word(Token token) {
        return new Word(token.getText(), span(token));
    }

    Word word(ParserRuleContext name) {
        return word(name.start);
    }

    List<Word> words(List<? extends ParserRuleContext> names) {
        List<Word> words = new ArrayList<>();
        for (ParserRuleContext name : names) {
            words.add(word(name));
        }
        return words;
    }

    List<KeyPart> keyParts(KeyFieldsContext key) {
        List<KeyPart> parts = new ArrayList<>();
        for (KeyFieldContext field : key.keyField()) {
            List<Word> path = words(field.word());
            path.add(0, word(field.name(0)));
            parts.add(new KeyPart(path, words(field.modifiers)));
        }
        return parts;
    }

    List<Definition> definitions(FileContext file) {
        List<Definition> definitions = new ArrayList<>();
        for (DefinitionContext context : file.definition()) {
            if (context.exception != null) {
                continue;
            }
            if (context instanceof IncludeDefinitionContext include) {
                Token path = include.STRING().getSymbol();
                definitions.add(new Definition.Include(span(path), StringEscapes.value(path.getText())));
            } else if (context instanceof TypeDefinitionContext type) {
                definitions.add(new Definition.TypeDefinition(word(type.name()), types.type(type.type()), false));
            } else if (context instanceof MetadataDefinitionContext type) {
                Word name = type.name() == null ? null : word(type.name());
                definitions.add(new Definition.TypeDefinition(name, types.type(type.type()), true));
            } else if (context instanceof ConstantDefinitionContext constant) {
                definitions.add(new Definition.Global(variable(constant.variable()), true));
            } else if (context instanceof GlobalDefinitionContext global) {
                definitions.add(new Definition.Global(variable(global.variable()), false));
            } else if (context instanceof UntypedFunctionContext function) {
                definitions.add(function(function.function(), null));
            } else if (context instanceof TypeOrFunctionContext either) {
                TypeSyntax type = types.type(either.type());
                definitions.add(
                        either.function() == null
                                ? new Definition.TypeDefinition(null, type, true)
                                : function(either.function(), type));
            }
        }
        return definitions;
    }

    private Definition function(FunctionContext function, @Nullable TypeSyntax result) {
        List<Statement.Declaration> parameters = new ArrayList<>();
        for (DeclaredContext parameter : function.declared()) {
            parameters.add(declaration(parameter, null));
        }
        return new Definition.Transform(
                word(function.called),
                word(function.output),
                result,
                parameters,
                statements(function.body().statement()));
    }

    private Statement.Declaration variable(VariableContext variable) {
        return declaration(variable.declared(), expressions.optional(variable.expression()));
    }

    private Statement.Declaration declaration(DeclaredContext declared, @Nullable Expression value) {
        TypeSyntax type =
                declared.type() == null ? null : types.repeated(types.type(declared.type()), declared.dimension());
        return new Statement.Declaration(word(declared.name()), type, value);
    }

    List<Statement> statements(List<StatementContext> contexts) {
        List<Statement> statements = new ArrayList<>();
        for (StatementContext context : contexts) {
            statements.add(statement(context));
        }
        return statements;
    }

    private Statement statement(StatementContext context) {
        try {
            if (context.exception == null) {
                return wholeStatement(context);
            }
        } catch (InvalidDmlException invalid) {
            if (mistakes == null) {
                throw invalid;
            }
            mistakes.accept(invalid.diagnostics().get(0));
        }
        DeclaredContext declared = context instanceof LetStatementContext let && let.variable() != null
                ? let.variable().declared()
                : null;
        return new Statement.Broken(
                declared == null || declared.exception != null ? null : declaration(declared, null));
    }

    private Statement wholeStatement(StatementContext context) {
        if (context instanceof SimpleStatementContext simple) {
            return simple(simple);
        }
        if (context instanceof LetStatementContext let) {
            return variable(let.variable());
        }
        if (context instanceof IfStatementContext choice) {
            Statement otherwise = choice.statement(1) == null ? null : statement(choice.statement(1));
            return new Statement.If(
                    expressions.expression(choice.expression()), statement(choice.statement(0)), otherwise);
        }
        if (context instanceof BlockStatementContext block) {
            return new Statement.Group(null, statements(block.body().statement()));
        }
        if (context instanceof WhileStatementContext loop) {
            return new Statement.While(expressions.expression(loop.expression()), statement(loop.statement()));
        }
        if (context instanceof ForStatementContext loop) {
            return new Statement.For(loop(loop.loop()), statement(loop.statement()));
        }
        if (context instanceof SwitchStatementContext choice) {
            List<Statement.Case<Statement>> cases = new ArrayList<>();
            for (StatementCaseContext branch : choice.statementCase()) {
                Statement body = new Statement.Group(null, statements(branch.statement()));
                cases.add(
                        new Statement.Case<>(expressions.list(branch.caseLabel().expression()), body));
            }
            return new Statement.Cases(expressions.expression(choice.expression()), cases);
        }
        if (context instanceof NamedBlockContext block) {
            if (block.closing != null && !block.closing.getText().equals(block.label.getText())) {
                throw span(block.closing).invalid("expected '" + block.label.getText() + "', the name of this block");
            }
            return new Statement.Group(word(block.label), statements(block.statement()));
        }
        return context instanceof ExitStatementContext exit
                ? new Statement.Exit(word(exit.name()))
                : new Statement.Group(null, List.of());
    }

    private Statement simple(SimpleStatementContext simple) {
        Expression target = expressions.suffixed(expressions.reference(simple.reference()), simple.suffix());
        if (simple.expression() == null) {
            if (!(target instanceof Expression.Call)) {
                throw span(simple.stop).invalid("expected '::' or '=' but found ';'");
            }
            return new Statement.Effect(target);
        }
        Expression value = expressions.expression(simple.expression());
        if (simple.assign != null) {
            return new Statement.Assignment(target, value);
        }
        long priority = Statement.Rule.UNNUMBERED;
        if (simple.ruleOperator().INTEGER() != null) {
            Word number = word(simple.ruleOperator().INTEGER().getSymbol());
            if (number.text().length() > 18) {
                throw number.span().invalid("this priority is too large");
            }
            priority = Long.parseLong(number.text());
        }
        return new Statement.Rule(span(simple.start), target, priority, value);
    }

    Statement.Loop loop(LoopContext loop) {
        boolean declares = loop.variable() != null;
        Statement.Declaration variable =
                declares ? variable(loop.variable()) : new Statement.Declaration(word(loop.name()), null, null);
        return new Statement.Loop(
                variable, declares, loop.condition != null, expressions.expression(loop.expression()));
    }
}
