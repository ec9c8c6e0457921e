package headwater.app.database;

import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonDocument;
import headwater.graph.json.JsonPrinter;
import headwater.graph.json.JsonReader;
import headwater.graph.sandbox.ParameterFile;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.journal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps a password in the sandbox's file of parameters for this machine. */
final class LocalSecrets {
    private static final String PARAMETERS = "parameters";

    private LocalSecrets() {}

    static Path keep(Sandbox sandbox, String name, String secret) throws IOException, InvalidFileException {
        Path file = sandbox.resolve(Sandbox.LOCAL_SETTINGS_FILE);
        keepOutOfGit(sandbox.resolve(".gitignore"));
        if (!Files.exists(file)) {
            TextFiles.replace(file, "{\n  \"format\": " + JsonReader.FORMAT + "\n}\n");
        }
        // It throws if the file is not one of parameters, which is then left alone.
        ParameterFile.read(file);
        if (Disk.hasPermissions()) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        }
        JsonDocument json = new JsonDocument(file, TextFiles.read(file));
        Map<String, Json> top = new LinkedHashMap<>(((Json.Members) json.root()).members());
        Map<String, Json> parameters =
                new LinkedHashMap<>(top.get(PARAMETERS) instanceof Json.Members given ? given.members() : Map.of());
        parameters.put(name, new Json.Text(secret.replace("$", "\\$")));
        top.put(PARAMETERS, new Json.Members(parameters));
        TextFiles.replace(file, JsonPrinter.reprint(json, json.root(), new Json.Members(top)));
        return file;
    }

    private static void keepOutOfGit(Path ignored) throws IOException {
        String text = Files.exists(ignored) ? TextFiles.read(ignored) : "";
        if (text.lines().noneMatch(Sandbox.LOCAL_SETTINGS_FILE::equals)) {
            TextFiles.replace(
                    ignored,
                    text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + Sandbox.LOCAL_SETTINGS_FILE + "\n");
        }
    }
}
