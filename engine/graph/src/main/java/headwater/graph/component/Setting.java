package headwater.graph.component;

import headwater.dml.Dml;
import headwater.dml.DmlPackage;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.text.Source;
import headwater.dml.type.Key;
import headwater.graph.database.Database;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One parameter's final value, already known to suit its kind. Errors in its DML are reported against it. */
public interface Setting {

    /** Whether it has a value, its own or a default. */
    boolean isSet();

    String text();

    boolean flag();

    long integer();

    BigDecimal decimal();

    /** Empty for {@code auto}. */
    OptionalLong size();

    /** Whether a choice has this value. */
    boolean is(String choice);

    /** The constant named like the choice: {@code full-outer} is {@code FULL_OUTER}. */
    <E extends Enum<E>> E choice(Class<E> choices);

    /** For each partition of the component, the files to read, in the order written. */
    List<List<FilePattern>> inputPartitions();

    /** For each partition of the component, the file to write. No other component may write one of them too. */
    List<Path> outputPartitions();

    /** The serial files to read, in the order written. A multifile is refused. */
    List<FilePattern> inputFiles();

    /** The one file to write. A multifile, or a parallel layout, is refused. */
    Path outputFile();

    /** The key over its declared port. */
    Key key();

    /** The key over another port. */
    Key key(String port);

    /** The same, with advice for when the key suits another input and not that one. */
    Key key(String port, String advice);

    /** The expression as a test of its declared port's records; null if there is none. */
    @Nullable
    CheckedProgram condition();

    /** The transform's definitions, to find out which form it has. */
    DmlPackage transform();

    /** The transform, checked for these calls. */
    CheckedProgram program(List<EntryPoint> entryPoints);

    /** The program that stands in for a transform that is not set. */
    CheckedProgram byDefault(Function<Dml, Program> make);

    /** The program that the component makes of this DML; its entry point is {@link EntryPoint#MAIN}. */
    CheckedProgram compile(BiFunction<Dml, Source, Program> make);

    /** For a command: the environment with the final value of every parameter added. */
    Map<String, String> environment();

    /** For a connection: what its file says. */
    Database database();

    /** An error in this value, for the caller to throw. */
    RuntimeException invalid(String message);

    /** For a key: offers the component to the graph's DML, as a lookup file with that key. */
    LookupDeclaration lookup();
}
