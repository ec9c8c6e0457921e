package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.host.Observer;
import headwater.dml.syntax.Definition;
import headwater.dml.syntax.Parsing;
import headwater.dml.syntax.Statement;
import headwater.dml.syntax.Word;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import headwater.dml.text.Suggestions;
import headwater.dml.type.Literals;
import headwater.dml.type.StandardTypes;
import headwater.dml.type.Type;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The names that a file and its includes define. Each is resolved when it is first needed, so order does not matter. */
final class Definitions {
    /** The file and its includes, as they were read. */
    final List<Source> sources = new ArrayList<>();

    private final Checker checker;
    private final Set<String> files = new HashSet<>();
    private final Map<String, Definition.TypeDefinition> typeDefinitions = new LinkedHashMap<>();
    private final Map<String, Definition.Global> globalDefinitions = new LinkedHashMap<>();
    private final Map<String, Definition.Transform> functions = new LinkedHashMap<>();
    private final Map<String, Type> types = new HashMap<>();
    private final Map<String, Term> globals = new HashMap<>();
    private final Set<String> typesInProgress = new HashSet<>();
    private final Set<String> globalsInProgress = new HashSet<>();
    private Definition.@Nullable TypeDefinition format;

    /** A standard type is read only for text that may need it, since parsing slows start-up. */
    private final Set<String> standardTypesNamed = new HashSet<>();

    Definitions(Checker checker) {
        this.checker = checker;
    }

    void load(Source source) {
        if (source.file() != null) {
            files.add(source.file());
        }
        format = read(source, 0);
        for (Map.Entry<String, String> standard : new TreeMap<>(StandardTypes.NAMED).entrySet()) {
            if (standardTypesNamed.contains(standard.getKey()) && !typeDefinitions.containsKey(standard.getKey())) {
                read(Source.of(standard.getValue()), 0);
            }
        }
        for (Map.Entry<String, Definition.TypeDefinition> type : typeDefinitions.entrySet()) {
            type(type.getKey(), requireNonNull(type.getValue().name()).span());
        }
        for (String name : globalDefinitions.keySet()) {
            global(name);
        }
    }

    /** Returns the file's format: the one it declares, else its last named type, else that of its last include. */
    private Definition.@Nullable TypeDefinition read(Source source, int depth) {
        sources.add(source);
        for (String name : StandardTypes.NAMED.keySet()) {
            if (source.text().contains(name)) {
                standardTypesNamed.add(name);
            }
        }
        Definition.TypeDefinition declared = null;
        Definition.TypeDefinition named = null;
        Definition.TypeDefinition included = null;
        Observer observer = checker.observer;
        for (Definition definition :
                observer == null ? Parsing.file(source) : Parsing.recovering(source, observer::mistake)) {
            if (definition instanceof Definition.Include include) {
                Definition.TypeDefinition inner = include(include, source, depth);
                included = inner != null ? inner : included;
            } else if (definition instanceof Definition.Transform function) {
                define(functions, function.name(), function);
                if (observer != null) {
                    observer.defined(function.name().span(), UserFunctions.parameterNames(function));
                }
            } else if (definition instanceof Definition.Global global) {
                define(globalDefinitions, global.declaration().name(), global);
            } else if (definition instanceof Definition.TypeDefinition type) {
                if (type.name() != null) {
                    define(typeDefinitions, type.name(), type);
                    named = type;
                }
                if (type.isFormat() && declared != null) {
                    checker.types.resolve(declared.type());
                    throw type.type()
                            .span()
                            .invalid("there is already a format here; fields go between 'record' and 'end'");
                }
                declared = type.isFormat() ? type : declared;
            }
        }
        return declared != null ? declared : named != null ? named : included;
    }

    private Definition.@Nullable TypeDefinition include(Definition.Include include, Source including, int depth) {
        String path = include.path();
        path = path.startsWith("/~") ? path.substring(2) : path.startsWith("~") ? path.substring(1) : path;
        if (depth == 100) {
            throw include.span().invalid("includes are nested more than 100 deep");
        }
        try {
            Source source = checker.host.include(path, including);
            return files.add(source.file() != null ? source.file() : path) ? read(source, depth + 1) : null;
        } catch (IOException failure) {
            throw include.span().invalid("cannot include " + Literals.quote(path) + ": " + failure.getMessage());
        }
    }

    private static <T> void define(Map<String, T> known, Word name, T definition) {
        if (known.put(name.text(), definition) != null) {
            throw name.span().invalid("'" + name.text() + "' is defined twice");
        }
    }

    @Nullable
    Type format() {
        if (format == null) {
            return null;
        }
        return format.name() != null
                ? type(format.name().text(), format.name().span())
                : checker.types.resolve(format.type());
    }

    Set<String> typeNames() {
        return typeDefinitions.keySet();
    }

    Set<String> globalNames() {
        return globalDefinitions.keySet();
    }

    Set<String> functionNames() {
        return functions.keySet();
    }

    Definition.@Nullable Transform function(String name) {
        return functions.get(name);
    }

    Type type(String name, Span usedAt) {
        Type type = resolved(name, usedAt);
        checker.report(
                usedAt,
                Observer.Role.TYPE,
                type,
                requireNonNull(requireNonNull(typeDefinitions.get(name)).name()).span());
        return type;
    }

    /** The word that declares a global, which must exist. */
    Span declarationOf(String global) {
        return requireNonNull(globalDefinitions.get(global))
                .declaration()
                .name()
                .span();
    }

    private Type resolved(String name, Span usedAt) {
        Type type = types.get(name);
        if (type != null) {
            return type;
        }
        Definition.TypeDefinition definition = typeDefinitions.get(name);
        if (definition == null) {
            List<String> known = new ArrayList<>(typeNames());
            known.addAll(ScalarTypes.WORDS);
            known.addAll(List.of("record", "union"));
            throw usedAt.invalid("there is no type '" + name + "'" + Suggestions.hint(name, known));
        }
        if (!typesInProgress.add(name)) {
            throw usedAt.invalid("the type '" + name + "' is defined in terms of itself");
        }
        type = checker.types.resolve(definition.type());
        types.put(name, type);
        return type;
    }

    /** A constant's value or a global's variable; null if there is none of that name. */
    @Nullable
    Term global(String name) {
        Term known = globals.get(name);
        Definition.Global definition = globalDefinitions.get(name);
        if (known != null || definition == null) {
            return known;
        }
        Statement.Declaration declaration = definition.declaration();
        Span span = declaration.name().span();
        if (!globalsInProgress.add(name)) {
            throw span.invalid("'" + name + "' is defined in terms of itself");
        }
        if (definition.isConstant() && declaration.value() == null) {
            throw span.invalid("the constant '" + name + "' needs a value");
        }
        Term value = BodyChecker.initialValue(checker, declaration, Scope.empty());
        if (checker.stageInput != null && declaration.value() == null) {
            value = Objects.requireNonNullElse(StageCall.firstValue(checker, value.type(), span), value);
        }
        if (!definition.isConstant() || !(value instanceof Term.Constant)) {
            Variable.Kind kind = definition.isConstant() ? Variable.Kind.CONSTANT : Variable.Kind.GLOBAL;
            value = new Variable(name, value.type(), kind, new Procedure(name, List.of(), value))
                    .declaredWithType(declaration.type() != null)
                    .read();
        }
        checker.report(span, Observer.Role.GLOBAL, value.type(), span);
        globals.put(name, value);
        return value;
    }
}
