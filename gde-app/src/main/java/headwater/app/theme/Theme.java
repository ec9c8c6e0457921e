package headwater.app.theme;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import headwater.editor.DmlEditor;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The light and dark looks. */
public final class Theme {
    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");
    private static final List<String> FONTS =
            List.of("inter/Inter-Regular.otf", "inter/Inter-Bold.otf", "jetbrains_mono/JetBrainsMono-Regular.ttf");

    private Theme() {}

    /** Styles a scene, now and whenever the choice changes. */
    public static void install(Scene scene, ObservableValue<Boolean> dark) {
        for (String font : FONTS) {
            Font.loadFont(
                    resource("/com/formdev/flatlaf/fonts/" + font),
                    Font.getDefault().getSize());
        }
        dark.subscribe(isDark -> {
            Application.setUserAgentStylesheet(
                    (isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
            scene.getRoot().pseudoClassStateChanged(DARK, isDark);
        });
        scene.getStylesheets()
                .addAll(
                        DmlEditor.stylesheet(),
                        resource("workbench.css"),
                        resource("canvas.css"),
                        resource("editing.css"));
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Theme.class.getResource(name), name).toExternalForm();
    }
}
