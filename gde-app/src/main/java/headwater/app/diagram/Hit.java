package headwater.app.diagram;

/** What is under a point of the canvas. */
public sealed interface Hit {
    Hit NOTHING = new Nothing();

    record Nothing() implements Hit {}

    /** Any part of a box. */
    sealed interface OfBox extends Hit {
        Box box();
    }

    record OnBox(Box box) implements OfBox {}

    record OnCue(Box box) implements OfBox {}

    record OnPin(Box box, Pin pin) implements OfBox {}

    record OnWire(Wire wire) implements Hit {}

    record OnNote(int index, boolean atCorner) implements Hit {}
}
