package headwater.app.dialog;

import headwater.graph.file.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import java.util.concurrent.CompletionException;

/** Puts exceptions into words for the user. */
public final class Explanations {
    private Explanations() {}

    public static String of(Throwable failure) {
        if ((failure instanceof CompletionException || failure instanceof UncheckedIOException)
                && failure.getCause() != null) {
            return of(failure.getCause());
        }
        if (failure instanceof IOException unusable) {
            String file =
                    unusable instanceof FileSystemException system && !(system instanceof FileAlreadyExistsException)
                            ? system.getFile()
                            : null;
            return (file == null ? "" : file + ": ") + TextFiles.reason(unusable);
        }
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
}
