package headwater.dml.assist;

import headwater.dml.host.Observer;
import headwater.dml.outline.Range;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.Place;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the checker found out about one text. It is complete once the check is over, and then threads can share it. */
public final class Analysis implements Observer {
    /** What is known before any check. */
    public static final Analysis NONE = new Analysis(Source.of(""));

    private final Source source;
    private final Set<Diagnostic> mistakes = new LinkedHashSet<>();
    private final List<Meaning> meanings = new ArrayList<>();
    private final Map<String, Signature> signatures = new LinkedHashMap<>();
    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private final Map<String, Meaning> globals = new LinkedHashMap<>();
    private final Map<String, Type> lookups = new TreeMap<>();
    private final List<Meaning> variables = new ArrayList<>();
    private final List<Field> copied = new ArrayList<>();
    private final List<Assignment> assignments = new ArrayList<>();

    /**
     * What a word stands for.
     *
     * @param role null for a field
     */
    public record Meaning(
            Span word,
            @Nullable Role role,
            Type type,
            @Nullable Span declaration,
            @Nullable Field field) {}

    /** A function with the types that it was first checked for. An expression is a function with no name. */
    public record Signature(
            Span name, String output, @Nullable Type result, Map<String, Type> parameters) {}

    /** A function as it is written. */
    public record Definition(Span name, List<String> parameters) {}

    private record Assignment(int offset, String path) {}

    /** @param source as it is checked, with its parameters replaced */
    public Analysis(Source source) {
        this.source = source;
    }

    /** Makes a lookup's label and fields known. */
    public void offerLookup(String label, Type format) {
        lookups.put(label, format);
    }

    @Override
    public void mistake(Diagnostic mistake) {
        mistakes.add(mistake);
    }

    @Override
    public void field(Span word, Field field) {
        if (isOwn(word)) {
            meanings.add(new Meaning(word, null, field.type(), field.declaration(), field));
        }
    }

    @Override
    public void name(Span word, Role role, Type type, Span declaration) {
        Meaning meaning = new Meaning(word, role, type, declaration.place() == null ? null : declaration, null);
        if (role != Role.VARIABLE) {
            globals.putIfAbsent(word.text(), meaning);
        }
        if (isOwn(word)) {
            meanings.add(meaning);
            if (role == Role.VARIABLE && word.equals(declaration)) {
                variables.add(meaning);
            }
        }
    }

    @Override
    public void defined(Span function, List<String> parameters) {
        definitions.put(function.text(), new Definition(function, parameters));
    }

    @Override
    public void function(Span name, String output, @Nullable Type result, Map<String, Type> parameters) {
        signatures.putIfAbsent(name.text(), new Signature(name, output, result, parameters));
    }

    @Override
    public void rule(Span rule, String path) {
        if (isOwn(rule)) {
            assignments.add(new Assignment(rule.from(), path));
        }
    }

    @Override
    public void namesakes(Field from, Field to) {
        copied.add(from);
    }

    /** The fields that the text names, or that a wildcard copies. They are compared by identity. */
    public Set<Field> fieldsRead() {
        Set<Field> fields = Collections.newSetFromMap(new IdentityHashMap<>());
        meanings.stream().map(Meaning::field).filter(Objects::nonNull).forEach(fields::add);
        fields.addAll(copied);
        return fields;
    }

    public List<Diagnostic> mistakes() {
        return List.copyOf(mistakes);
    }

    /** What the word at an offset of the text, as the user wrote it, stands for. */
    public Optional<Meaning> meaningAt(int offset) {
        return meanings.stream()
                .filter(meaning -> {
                    Place place =
                            source.place(meaning.word().from(), meaning.word().to());
                    return place.offset() <= offset && offset <= place.offset() + place.length();
                })
                .findFirst();
    }

    /** Whether a span is in the text itself, and not in an included file or a port's format. */
    public boolean isOwn(Span span) {
        return span.source().equals(source);
    }

    public Optional<Signature> signature(String function) {
        return Optional.ofNullable(signatures.get(function));
    }

    /** The paths, such as {@code out.day}, that a function's rules give values to, wildcards' included. */
    public Set<String> assigned(String function) {
        Range range = rangeOf(function);
        return assignments.stream()
                .filter(rule -> range.touches(rule.offset()))
                .map(Assignment::path)
                .collect(Collectors.toSet());
    }

    /** The parameters and variables of a function, in any of its blocks, and its output. */
    Map<String, Type> variablesOf(String function) {
        Map<String, Type> found = new LinkedHashMap<>();
        signature(function).ifPresent(signature -> found.putAll(signature.parameters()));
        Range range = rangeOf(function);
        variables.stream()
                .filter(variable -> range.touches(variable.word().from()))
                .forEach(variable -> found.putIfAbsent(variable.word().text(), variable.type()));
        signature(function)
                .filter(signature -> !signature.output().isEmpty() && signature.result() != null)
                .ifPresent(signature -> found.putIfAbsent(signature.output(), signature.result()));
        return found;
    }

    /** Constants, global variables, named types, and the functions that are called. */
    Map<String, Meaning> globals() {
        return globals;
    }

    Map<String, Definition> definitions() {
        return definitions;
    }

    Map<String, Type> lookups() {
        return lookups;
    }

    /** The fields that the text itself declares. */
    Stream<Meaning> declaredFields() {
        return meanings.stream()
                .filter(meaning -> meaning.field() != null && meaning.word().equals(meaning.declaration()));
    }

    /** From a function's name to that of the next. */
    private Range rangeOf(String function) {
        Definition definition = definitions.get(function);
        int from = definition == null ? 0 : definition.name().from();
        return new Range(
                from,
                definitions.values().stream()
                        .map(Definition::name)
                        .filter(name -> isOwn(name) && name.from() > from)
                        .mapToInt(Span::from)
                        .min()
                        .orElse(Integer.MAX_VALUE));
    }
}
