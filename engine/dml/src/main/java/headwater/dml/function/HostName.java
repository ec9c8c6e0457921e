package headwater.dml.function;

import java.net.InetAddress;
import java.net.UnknownHostException;

/** The name of this machine, found when it is first wanted. */
public final class HostName {
    public static final String VALUE = find();

    private HostName() {}

    private static String find() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException nameless) {
            return "localhost";
        }
    }
}
