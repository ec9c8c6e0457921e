package headwater.graph.resolved;

import java.util.Map;

/**
 * Text for the shell, as it was written.
 *
 * @param environment all of it: the process's own, and over that the parameters
 */
public record ShellCommand(String text, Map<String, String> environment) {}
