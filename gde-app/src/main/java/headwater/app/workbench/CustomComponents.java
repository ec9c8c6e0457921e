package headwater.app.workbench;

import headwater.app.background.Background;
import headwater.app.document.Services;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Loads a sandbox's jars if the user agrees. The answer is kept nowhere, so no file can give it. */
final class CustomComponents {
    private static final String LOAD = "Load";
    private static final String FAILED = "Could not load the custom components";

    private final Services services;
    private final Runnable whenLoaded;
    private final Set<Path> offered = new HashSet<>();

    CustomComponents(Services services, Runnable whenLoaded) {
        this.services = services;
        this.whenLoaded = whenLoaded;
    }

    /** Asks once for each sandbox that has jars. */
    void offer(Sandbox sandbox) {
        if (offered.add(sandbox.root())) {
            withJars(sandbox, () -> {});
        }
    }

    /** Asks again, as after a jar has been added or rebuilt. */
    void ask(Sandbox sandbox) {
        withJars(
                sandbox,
                () -> services.dialogs()
                        .tell(
                                "There are no custom components",
                                "They come from jars in " + sandbox.resolve(Sandbox.JAR_FOLDER) + "."));
    }

    private void withJars(Sandbox sandbox, Runnable ifNone) {
        Background background = services.background();
        CompletableFuture<List<Path>> listing = background.withFiles(sandbox::jars);
        services.dialogs().tellIfFails(FAILED, listing.thenAccept(jars -> {
            if (jars.isEmpty()) {
                ifNone.run();
            } else if (isAgreed(jars)) {
                CompletableFuture<List<String>> loading =
                        background.compute(() -> services.catalogs().load(sandbox, jars));
                services.dialogs().tellIfFails(FAILED, loading.thenAccept(this::finish));
            }
        }));
    }

    /** The first choice is the one that Enter takes. */
    private boolean isAgreed(List<Path> jars) {
        String names =
                jars.stream().map(jar -> String.valueOf(jar.getFileName())).collect(Collectors.joining(", "));
        return services.dialogs()
                .choose(
                        "Load this sandbox's custom components?",
                        "Loading " + names
                                + " runs code that can do anything you can. Load it only if you trust where the sandbox came from.",
                        "Not Now",
                        LOAD)
                .equals(Optional.of(LOAD));
    }

    private void finish(List<String> faults) {
        whenLoaded.run();
        if (!faults.isEmpty()) {
            services.dialogs().tell("Some custom components could not be loaded", String.join("\n", faults));
        }
    }
}
