package headwater.project.deploy;

import org.jspecify.annotations.Nullable;

/** The kinds of script. Each finds the engine, and hands it its own path and its arguments. */
enum Dialect {
    SH(".sh", "#", "\n", """
            #!/bin/sh
            # Runs the graph below, as gde deploy found it. --help lists its parameters and options.
            if [ -n "${GDE_HOME:-}" ]; then
                gde=$GDE_HOME/bin/gde
                [ -e "$gde" ] || gde=$GDE_HOME/gde
            else
            %s
            fi
            if ! command -v "$gde" >/dev/null; then
                printf '%%s: cannot find %%s; set GDE_HOME to the folder of Headwater, or put its bin in PATH\\n' "$0" "$gde" >&2
                exit 2
            fi
            exec "$gde" deployed "$0" "$@"
            """, "    gde=gde", """
                script=$0
                while [ -L "$script" ]; do
                    link=$(readlink "$script")
                    case $link in /*) script=$link ;; *) script=$(dirname "$script")/$link ;; esac
                done
                gde=$(dirname "$script")/%sbin/gde\
            """),
    BAT(
            ".bat",
            "::",
            "\r\n",
            """
            @echo off
            rem Runs the graph below, as gde deploy found it. --help lists its parameters and options.
            setlocal DisableDelayedExpansion
            %s
            if defined GDE_HOME set "GDE=%%GDE_HOME%%\\bin\\gde.bat"
            rem Without call, control never comes back here, and the arguments are expanded only once.
            "%%GDE%%" deployed "%%~f0" %%*
            exit /b 2
            """,
            "for %%I in (gde.bat) do set \"GDE=%%~$PATH:I\"\nif not defined GDE set \"GDE=gde.bat\"",
            "set \"GDE=%%~dp0%sbin/gde.bat\"");

    final String extension;
    final String comment;
    final String lineEnd;
    private final String program;
    private final String installed;
    private final String bundled;

    /** The last two say where the engine is when {@code GDE_HOME} is not set. */
    Dialect(String extension, String comment, String lineEnd, String program, String installed, String bundled) {
        this.extension = extension;
        this.comment = comment;
        this.lineEnd = lineEnd;
        this.program = program;
        this.installed = installed;
        this.bundled = bundled;
    }

    /** @param engine the way from the script's folder to a bundle's engine, ending in a slash; null for none */
    String program(@Nullable String engine) {
        return program.formatted(engine == null ? installed : bundled.formatted(engine));
    }
}
