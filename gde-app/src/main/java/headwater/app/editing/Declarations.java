package headwater.app.editing;

import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.document.GraphDocument;
import headwater.app.document.Navigator;
import headwater.dml.text.Place;
import headwater.dml.text.Span;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the text that declares something which another text uses. */
public final class Declarations {
    private Declarations() {}

    /** A file's text has its own name. Embedded text is looked for among the formats of the graph. */
    public static void goTo(Span declaration, @Nullable GraphDocument user, Navigator navigator) {
        Place place = declaration.place();
        if (place == null) {
            return;
        }
        if (place.file() != null) {
            navigator.goToFile(Spot.inFile(Path.of(place.file()), place.line(), place.column()));
        } else if (user != null) {
            user.graph().components().entrySet().stream()
                    .flatMap(box -> box.getValue().formats().entrySet().stream()
                            .filter(format -> format.getValue()
                                    .text()
                                    .equals(declaration.source().written()))
                            .flatMap(format -> user.shape(box.getKey()).port(format.getKey()).stream())
                            .map(port -> Setting.format(box.getKey(), port.name())))
                    .findFirst()
                    .ifPresent(setting -> navigator.goTo(
                            user, new Spot(setting.component(), setting, null, place.line(), place.column())));
        }
    }
}
