package headwater.graph.check;

import headwater.dml.Dml;
import headwater.dml.DmlPackage;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.FilePattern;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Reporting;
import headwater.graph.component.Setting;
import headwater.graph.component.Shape.Slot;
import headwater.graph.database.Database;
import headwater.graph.layout.Layout;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers a component's questions about one of its parameters. */
final class BoxSetting implements Setting {
    private final BoxCheck check;
    private final Slot<Parameter> slot;
    private final Subject subject;
    private final @Nullable Source source;
    private @Nullable DmlPackage transform;
    private @Nullable CheckedProgram condition;

    BoxSetting(BoxCheck check, Slot<Parameter> slot) {
        this.check = check;
        this.slot = slot;
        subject = check.box.subject.parameter(slot.name());
        source = check.tried.getOrDefault(slot.name(), check.box.values.get(slot.name()));
    }

    /** Checks what needs no word from the component, so that a half-built box shows all its errors at once. */
    void checkAlone() {
        if (source == null) {
            return;
        }
        if (slot.declared().kind() instanceof Kind.Transform) {
            transform = subject.attempt(
                    check.scope, check.problems, () -> check.scope.dml().parsePackage(source()));
        } else if (slot.declared().kind() instanceof Kind.Expression expression) {
            condition = subject.attempt(check.scope, check.problems, () -> checkCondition(ownPort(expression.port())));
        }
    }

    @Override
    public boolean isSet() {
        if (check.box.unusable.contains(slot.name()) && !check.tried.containsKey(slot.name())) {
            throw new CheckStopped();
        }
        return source != null;
    }

    @Override
    public String text() {
        return source().text();
    }

    @Override
    public boolean flag() {
        return Kind.Flag.isTrue(text());
    }

    @Override
    public long integer() {
        return Long.parseLong(text().strip());
    }

    @Override
    public BigDecimal decimal() {
        return new BigDecimal(text().strip());
    }

    @Override
    public OptionalLong size() {
        return Kind.Size.bytes(text());
    }

    @Override
    public boolean is(String choice) {
        return text().strip().equals(choice);
    }

    @Override
    public <E extends Enum<E>> E choice(Class<E> choices) {
        return Enum.valueOf(choices, text().strip().toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    @Override
    public List<List<FilePattern>> inputPartitions() {
        Urls.Location location = location();
        if (location.layout().partitions() != check.partitions()) {
            throw invalid("the file is " + location.layout() + ", but the component is " + Layout.of(check.partitions())
                    + "; each partition needs a file of its own");
        }
        return location.partitions();
    }

    @Override
    public List<Path> outputPartitions() {
        List<Path> files = new ArrayList<>();
        for (List<FilePattern> partition : inputPartitions()) {
            files.add(partition.get(0).path());
        }
        check.outputFiles.put(slot.name(), files);
        return List.copyOf(files);
    }

    @Override
    public List<FilePattern> inputFiles() {
        Urls.Location location = location();
        if (!location.layout().isSerial()) {
            throw invalid(check.box.shape.declaration().title() + " takes a serial file here, not a multifile");
        }
        return location.partitions().get(0);
    }

    @Override
    public Path outputFile() {
        Path file = inputFiles().get(0).path();
        if (check.partitions() > 1) {
            throw invalid("all " + check.partitions() + " partitions would write this file; make the layout serial");
        }
        check.outputFiles.put(slot.name(), List.of(file));
        return file;
    }

    private Urls.Location location() {
        Urls.Location named = reporting(() -> check.box.locate(slot.name(), text()));
        List<List<FilePattern>> partitions = new ArrayList<>();
        for (List<FilePattern> partition : named.partitions()) {
            List<FilePattern> files = new ArrayList<>();
            for (FilePattern file : partition) {
                Path used = check.dataFile(file.path());
                files.add(used.equals(file.path()) ? file : new FilePattern(check.folder(), used.toString()));
            }
            partitions.add(List.copyOf(files));
        }
        return new Urls.Location(named.layout(), List.copyOf(partitions));
    }

    @Override
    public Key key() {
        return key(ownPort(((Kind.Key) slot.declared().kind()).port()));
    }

    @Override
    public Key key(String port) {
        return key(port, "");
    }

    @Override
    public Key key(String port, String advice) {
        Type format = check.format(port);
        Key key = reporting(() -> parseKey(port, format, advice));
        for (KeyField field : key.fields()) {
            if (field.match() != KeyField.Match.EXACT) {
                throw invalid("'" + field + "': only the key of a lookup can match in that way");
            }
        }
        return key;
    }

    @Override
    public LookupDeclaration lookup() {
        String port = ownPort(((Kind.Key) slot.declared().kind()).port());
        if (!(check.format(port) instanceof RecordType format)) {
            throw check.invalidPort(port, "a lookup's format must be a record");
        }
        Key key = reporting(() -> check.scope.dml().key(source(), format));
        String objection = LookupDeclaration.objection(key);
        if (objection != null) {
            throw invalid(objection);
        }
        LookupDeclaration declared = new LookupDeclaration(check.box.label, format, key);
        check.lookup = declared;
        return declared;
    }

    @Override
    public @Nullable CheckedProgram condition() {
        return isSet() ? orStop(condition) : null;
    }

    @Override
    public DmlPackage transform() {
        return orStop(transform);
    }

    @Override
    public CheckedProgram program(List<EntryPoint> entryPoints) {
        DmlPackage definitions = transform();
        List<EntryPoint> calls = new ArrayList<>(entryPoints);
        Reporting reports = check.box.shape.declaration().reporting();
        if (reports != null) {
            calls.addAll(reports.hooks(slot, definitions, check));
        }
        List<String> functions = new ArrayList<>();
        for (EntryPoint call : calls) {
            functions.add(call.function());
        }
        CheckedProgram checked =
                new CheckedProgram(slot.name(), reporting(() -> definitions.check(calls)), List.copyOf(functions));
        check.programs.add(checked);
        for (EntryPoint call : calls) {
            check.derivation.calls(checked.program(), call, slot.number());
        }
        return check.arrangement.note(slot, checked);
    }

    @Override
    public CheckedProgram compile(BiFunction<Dml, Source, Program> make) {
        return CheckedProgram.main(slot.name(), reporting(() -> make.apply(check.scope.dml(), source())));
    }

    @Override
    public Map<String, String> environment() {
        return reporting(() -> check.scope.environmentFor(text()));
    }

    @Override
    public Database database() {
        return orStop(check.box.database);
    }

    @Override
    public RuntimeException invalid(String message) {
        return new CheckStopped(subject.error(message));
    }

    @Override
    public CheckedProgram byDefault(Function<Dml, Program> make) {
        try {
            CheckedProgram made = CheckedProgram.main(slot.name(), make.apply(check.scope.dml()));
            check.derivation.calls(made, slot.number());
            return check.arrangement.note(slot, made);
        } catch (InvalidDmlException invalid) {
            throw new CheckStopped(subject.toDo("it needs a value, because without one "
                    + invalid.diagnostics().get(0).message()));
        }
    }

    /** Where one key serves several inputs, a fault names the input. */
    private Key parseKey(String port, Type format, String advice) {
        try {
            return check.scope.dml().key(source(), format);
        } catch (InvalidDmlException invalid) {
            int inputs = 0;
            boolean suitsAnother = false;
            for (Slot<Port> each : check.box.shape.ports().values()) {
                if (each.declared().isInput()) {
                    inputs++;
                    suitsAnother |= !advice.isEmpty() && isKeyOf(each.name());
                }
            }
            if (inputs < 2) {
                throw invalid;
            }
            Diagnostic first = invalid.diagnostics().get(0);
            String message = "for " + port + ", " + first.message();
            if (suitsAnother) {
                message += (message.endsWith("?") ? " " : ". ") + advice;
            }
            throw new CheckStopped(subject.problem(Problem.Severity.ERROR, message, first.place()));
        }
    }

    private boolean isKeyOf(String port) {
        try {
            return check.knowsFormat(port) && check.scope.dml().key(source(), check.format(port)) != null;
        } catch (InvalidDmlException other) {
            return false;
        }
    }

    private CheckedProgram checkCondition(String port) {
        if (!check.knowsFormat(port)) {
            check.scope.dml().checkExpressionSyntax(source());
        }
        return CheckedProgram.main(slot.name(), check.scope.dml().condition(source(), check.format(port)));
    }

    private String ownPort(String declaredName) {
        return check.box.shape.portFor(declaredName, slot.number()).name();
    }

    private Source source() {
        if (!isSet() || source == null) {
            throw new CheckStopped(subject.toDo("it needs a value"));
        }
        return source;
    }

    private <T> T reporting(Supplier<T> work) {
        return orStop(subject.attempt(check.scope, check.problems, work));
    }

    private static <T> T orStop(@Nullable T result) {
        if (result == null) {
            throw new CheckStopped();
        }
        return result;
    }
}
