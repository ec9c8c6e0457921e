package headwater.dml.compile;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the Java methods that generated code calls. Names that are looked up here must not be overloaded. */
public final class Methods {
    private static final Map<Class<?>, Map<String, Method>> KNOWN = new ConcurrentHashMap<>();

    private Methods() {}

    public static Method named(Class<?> owner, String name) {
        Map<String, Method> methods = KNOWN.get(owner);
        if (methods == null) {
            methods = new HashMap<>();
            for (Method method : owner.getDeclaredMethods()) {
                methods.put(method.getName(), method);
            }
            KNOWN.put(owner, methods);
        }
        return requireNonNull(methods.get(name), name);
    }
}
