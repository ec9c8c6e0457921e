package headwater.dml.function;

import headwater.dml.host.Host;
import headwater.dml.type.Type;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds built-in functions, loading only the groups up to the one that has the name. */
public final class Builtins {
    private static final String[] GROUPS = {
        "function.String",
        "function.Control",
        "function.Number",
        "function.Date",
        "function.Vector",
        "function.Search",
        "function.Total",
        "function.Regex",
        "function.Clock",
        "function.Byte",
        "function.Character",
        "function.Scanning",
        "function.File",
        "metadata.Type"
    };
    private static final Map<String, List<Method>> LOADED = new TreeMap<>();
    private static int loadedGroups;

    private Builtins() {}

    /** The methods of a function, those with fewer parameters first; none if there is no such function. */
    public static synchronized List<Method> overloads(String name) {
        while (!LOADED.containsKey(name) && loadedGroups < GROUPS.length) {
            load(GROUPS[loadedGroups++]);
        }
        return LOADED.getOrDefault(name, List.of());
    }

    /** In alphabetical order. */
    public static synchronized List<String> names() {
        while (loadedGroups < GROUPS.length) {
            load(GROUPS[loadedGroups++]);
        }
        return List.copyOf(LOADED.keySet());
    }

    /** Reading an annotation costs a starting process tens of milliseconds, so the checker does it only when it must. */
    public static Builtin declaration(String name) {
        for (Method method : overloads(name)) {
            Builtin declaration = method.getAnnotation(Builtin.class);
            if (declaration != null) {
                return declaration;
            }
        }
        throw new IllegalArgumentException(name + " is not a declared built-in");
    }

    /** The parameters that the user gives arguments for. */
    public static List<Parameter> written(Method method) {
        List<Parameter> parameters = new ArrayList<>();
        for (Parameter parameter : method.getParameters()) {
            Class<?> type = parameter.getType();
            if (!isResult(parameter)
                    && type != Context.class
                    && !CallState.class.isAssignableFrom(type)
                    && type != Type.class
                    && type != Host.class) {
                parameters.add(parameter);
            }
        }
        return parameters;
    }

    public static boolean isResult(Parameter parameter) {
        return parameter.getName().equals("result");
    }

    private static void load(String group) {
        try {
            for (Method method :
                    Class.forName("headwater.dml." + group + "Functions").getDeclaredMethods()) {
                if (Modifier.isPublic(method.getModifiers())) {
                    String name = snakeCase(method.getName());
                    List<Method> overloads = new ArrayList<>(LOADED.getOrDefault(name, List.of()));
                    int position = 0;
                    while (position < overloads.size()
                            && overloads.get(position).getParameterCount() <= method.getParameterCount()) {
                        position++;
                    }
                    overloads.add(position, method);
                    LOADED.put(name, List.copyOf(overloads));
                }
            }
        } catch (ClassNotFoundException missing) {
            throw new LinkageError("a group of built-ins is missing", missing);
        }
    }

    /** {@code stringUpcase} gives {@code string_upcase}, and {@code hashMD5} gives {@code hash_MD5}. */
    public static String snakeCase(String name) {
        StringBuilder snake = new StringBuilder();
        for (int at = 0; at < name.length(); at++) {
            char letter = name.charAt(at);
            boolean startsWord = Character.isUpperCase(letter) && !Character.isUpperCase(name.charAt(at - 1));
            boolean endsCapitals = at + 1 == name.length() || !Character.isUpperCase(name.charAt(at + 1));
            snake.append(startsWord ? "_" : "")
                    .append(startsWord && endsCapitals ? Character.toLowerCase(letter) : letter);
        }
        return snake.toString();
    }
}
