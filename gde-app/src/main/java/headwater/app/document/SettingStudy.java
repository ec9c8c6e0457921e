package headwater.app.document;

import headwater.app.check.Inspection;
import headwater.app.check.Setting;
import headwater.graph.check.Trial;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Keeps the inspection of one setting's text up to date, from the check of its graph. */
public final class SettingStudy {
    private SettingStudy() {}

    /**
     * Follows the graph only while it is listened to.
     *
     * @param text gives the text as it is now, or null for that of the file which the parameter names
     */
    public static Subscription follow(
            GraphDocument owner, Setting setting, Supplier<@Nullable String> text, Consumer<Inspection> receiver) {
        GraphChecking checking = owner.root().checking();
        Trial.Site site =
                new Trial.Site(owner.checking().prefix() + setting.component(), setting.name(), setting.isFormat());
        Newest<Inspection> inspecting = new Newest<>(owner.services(), "Could not check " + setting.name(), receiver);
        return owner.root()
                .findings()
                .subscribe(findings -> {
                    String current = text.get();
                    inspecting.request(() -> Inspection.ofSetting(checking.checks(), site, current));
                })
                .and(inspecting::cancel);
    }
}
