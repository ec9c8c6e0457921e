package headwater.app.action;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every action, filed under its menu. */
public final class ActionRegistry {
    private final Map<String, List<List<Action>>> groupsByMenu = new LinkedHashMap<>();

    /** Adds actions that belong together to the end of a menu. */
    public void addGroup(String menu, Action... group) {
        groupsByMenu.computeIfAbsent(menu, name -> new ArrayList<>()).add(List.of(group));
    }

    public Map<String, List<List<Action>>> groupsByMenu() {
        return Collections.unmodifiableMap(groupsByMenu);
    }

    public List<Action> all() {
        return groupsByMenu.values().stream()
                .flatMap(List::stream)
                .flatMap(List::stream)
                .toList();
    }

    public Action named(String name) {
        return all().stream()
                .filter(action -> action.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no action is named " + name));
    }
}
