package headwater.graph.sandbox;

import headwater.graph.model.Value;

/**
 * A parameter's value as a sandbox gives it.
 *
 * @param isLiteral whether the value is final, as a built-in folder is: a {@code $} in a path starts no parameter
 * @param home the sandbox that defines it, whose folders it means by {@code $PROJECT_DIR} and the like
 */
public record Definition(Value value, boolean isLiteral, SandboxParameters home) {}
