package headwater.app.check;

/** A parameter of a component, or the format of one of its ports. */
public record Setting(String component, String name, boolean isFormat) {

    public static Setting parameter(String component, String name) {
        return new Setting(component, name, false);
    }

    public static Setting format(String component, String port) {
        return new Setting(component, port, true);
    }
}
