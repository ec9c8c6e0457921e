package headwater.dml.metadata;

import headwater.dml.check.Checker;
import headwater.dml.host.Host;
import headwater.dml.text.DeepStack;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Encoding;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.TypePrinter;
import headwater.dml.type.Types;
import headwater.dml.value.DmlException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;

/** Reads and writes the text of types, in the surroundings that the program was checked in. */
final class TypeText implements Host {
    private final Host host;
    private final KnownTypes known;

    TypeText(Host host, KnownTypes known) {
        this.host = host;
        this.known = known;
    }

    Type parse(String text) {
        return known.find(text, this::parseAfresh);
    }

    private Type parseAfresh(String text) {
        Type type;
        // A host is for one thread at a time, and every worker of a job shares this one.
        try {
            type = DeepStack.callHolding(host, () -> new Checker(this, Source.of(text)).format());
        } catch (InvalidDmlException invalid) {
            throw refusal("type", invalid);
        }
        if (type == null) {
            throw new DmlException("the text defines no type");
        }
        return type;
    }

    RecordType parseRecord(String text) {
        Type type = parse(text);
        if (type instanceof RecordType record) {
            return record;
        }
        throw new DmlException("expected the type of a record but found " + Types.describe(type));
    }

    /** Text that means the same type, whatever the default character set. */
    String print(Type type) {
        return (Encoding.named(charset()) == Encoding.UTF_8 ? "" : "utf8 ") + TypePrinter.line(type);
    }

    static DmlException refusal(String what, InvalidDmlException invalid) {
        return new DmlException("in the text of the " + what + ", " + invalid.getMessage());
    }

    @Override
    public Source include(String path, Source including) throws IOException {
        return host.include(path, including);
    }

    @Override
    public String charset() {
        synchronized (host) {
            return host.charset();
        }
    }

    @Override
    public OptionalInt century() {
        return host.century();
    }

    @Override
    public Path file(String path) {
        return host.file(path);
    }

    @Override
    public long stepLimit() {
        return host.stepLimit();
    }
}
