# shellcheck shell=sh
# How Headwater is started, from an installation or a checkout. The caller sets $root to a folder with bin/ and lib/.
# JAVA_HOME picks the Java; GDE_JAVA_OPTIONS adds options to it.

say() { printf 'gde: %s\n' "$*" >&2; }
refuse() { say "$*"; exit 2; }

# Java decodes arguments and file names by the locale, and one that is missing or C loses all but ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX | *[Uu][Tt][Ff]*8*) export LC_ALL=C.UTF-8 ;;
esac

# Sets $java. Takes the name of the Debian package to suggest.
find_java() {
    java=${JAVA_HOME:+$JAVA_HOME/bin/}java
    java=$(command -v "$java") ||
        refuse "Java 17 or later is needed, and none is in ${JAVA_HOME:-PATH}. On Debian or Ubuntu: apt install $1"
}

require_release() {
    release=$("$java" -version 2>&1 | sed -n 's/.* version "\([0-9]*\).*/\1/p')
    [ "${release:-0}" -ge 17 ] ||
        refuse "Java 17 or later is needed, and $java is not. Install one, or point JAVA_HOME at it"
}

run_java() { exec "$java" "@${root:?}/lib/java.options" "$@"; }

# Our own jars come first, so that a class which the archive lacks is found without opening all the libraries.
classpath=
run_engine() {
    if [ -z "$classpath" ]; then
        set +f
        for jar in "$root"/lib/*.jar; do
            case $jar in
                "$root"/lib/headwater-*) classpath=$jar${classpath:+:$classpath} ;;
                *) classpath=${classpath:+$classpath:}$jar ;;
            esac
        done
    fi
    run_java "@$root/lib/engine.options" -cp "$classpath" "$@"
}

# Archives the classes that a typical run loads, which halves start-up. An empty archive says that it was tried.
archive_classes() (
    work=$archive.$$
    trap 'rm -rf "$work"' EXIT
    trap 'exit 1' HUP INT TERM
    unset GDE_ENV GDE_STATE_DIR
    if ! {
        mkdir "$work" && cp -R "$root/lib/training" "$work" && chmod -R u+w "$work" &&
            (run_engine -XX:DumpLoadedClassList="$work/classes" headwater.cli.Main run "$work/training/mp/training.mp" --events -) &&
            (run_engine -Xshare:dump -XX:SharedClassListFile="$work/classes" -XX:SharedArchiveFile="$work/archive") &&
            mv -f "$work/archive" "$archive"
    } </dev/null >"$1.log" 2>&1; then
        say "start-up will be slower, because no class archive could be made; see $1.log"
        true >>"$archive" || true
    fi
    for old in "$1"-*.jsa; do
        if [ "$old" != "$archive" ]; then rm -f "$old"; fi
    done
)

# Sets $archive_name, $place (its part that outlasts an upgrade) and $own (the user's cache). Takes a further folder of jars, or ''.
name_archive() {
    place=$(printf '%s\n' "$java" "$root" ${1:+"$1"} | cksum)
    # shellcheck disable=SC2012 # The listing is only summed, to notice an upgrade without starting Java.
    state=$(TZ=UTC0 LC_ALL=C ls -Lin "$java" "$root"/lib/*.jar ${1:+"$root/$1"/*.jar} 2>/dev/null | cksum)
    archive_name=${place%% *}-${state%% *}.jsa
    own=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
}

# Sets $archive to the class archive for this Java and these jars, which is made if there is a folder to keep it in.
find_archive() {
    name_archive ''
    set -- "$root/cache" ${own:+"$own/headwater"}
    for cache; do
        archive=$cache/$archive_name
        if [ -e "$archive" ]; then return; fi
    done
    require_release
    for cache; do
        archive=$cache/$archive_name
        if mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
            archive_classes "$cache/${place%% *}"
            return
        fi
    done
}

# Sets $heap from --memory, unless that is for another host. A size that is not usable is left for the engine to refuse.
size_heap() {
    heap=
    size=
    before=
    for argument; do
        if [ "$before" = --memory ]; then size=$argument; fi
        case $argument in
            --memory=*) size=${argument#*=} ;;
            --host | --host=*) return ;;
        esac
        before=$argument
    done
    number=${size%[kKmMgGtT]}
    number=${number#"${number%%[!0+]*}"}
    case $number in '' | *[!0-9]* | ?????????????*) return ;; esac
    case $size in
        *[kK]) megabytes=$((number / 1024)) ;;
        *[mM]) megabytes=$number ;;
        *[gG]) megabytes=$((number * 1024)) ;;
        *[tT]) megabytes=$((number * 1048576)) ;;
        *) megabytes=$((number / 1048576)) ;;
    esac
    if [ "$megabytes" -ge 32 ] && [ "$megabytes" -le 4194304 ]; then heap="-Xms${megabytes}m -Xmx${megabytes}m"; fi
}

# Succeeds if an option, such as spark, is among the other arguments.
has_option() {
    option=--$1
    shift
    for argument; do
        case $argument in "$option" | "$option"=*) return 0 ;; esac
    done
    return 1
}

# Sets $classpath. Spark's jars come first, as they do on its executors.
find_spark() {
    spark_jars=$root/spark
    if [ -n "${SPARK_HOME:-}" ]; then spark_jars=$SPARK_HOME/jars; fi
    for jar in "$spark_jars"/spark-core_2.13-4.[3-9]*.jar; do
        [ -f "$jar" ] || refuse "--spark needs SPARK_HOME to name an installation of Spark 4.3${SPARK_HOME:+, and $SPARK_HOME is none}"
    done
    classpath="$spark_jars/*:$root/lib/*${HADOOP_CONF_DIR:+:$HADOOP_CONF_DIR}${YARN_CONF_DIR:+:$YARN_CONF_DIR}"
}

run_command() {
    if has_option spark "$@" && ! has_option host "$@"; then
        find_spark
        extra=@$root/lib/spark.options
    else
        find_archive
        extra=
        if [ -s "$archive" ]; then extra=-XX:SharedArchiveFile=$archive; fi
    fi
    size_heap "$@"
    terminal=false
    if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then terminal=true; fi
    set -f
    # shellcheck disable=SC2086 # Each holds several options.
    run_engine $heap ${extra:+"$extra"} ${GDE_JAVA_OPTIONS:-} \
        -Dheadwater.terminal=$terminal -Dheadwater.engine="$root" headwater.cli.Main "$@"
}

# Succeeds if the arguments ask for the workbench, and sets $opened to what it is to open, if anything.
wants_window() {
    opened=${2:-}
    case $#:${1:-}:$opened in
        0:: | 1:open:) ;;
        2:open:[!-]*) [ -e "$opened" ] || refuse "$opened: no such file or folder" ;;
        *) return 1 ;;
    esac
}

require_desktop() {
    [ "$(uname)" = Linux ] || return 0
    [ -n "${DISPLAY:-}" ] ||
        refuse "the workbench needs a display, and DISPLAY is not set. Use a desktop, ssh -X or xvfb-run; the commands in 'gde help' need none"
    if libraries=$(PATH=$PATH:/sbin ldconfig -p 2>/dev/null); then
        case $libraries in
            *libgtk-3.so*) ;;
            *) refuse "the workbench needs GTK 3. On Debian or Ubuntu: apt install libgtk-3-0" ;;
        esac
    fi
}

# Takes the sed script that picks the classes. A crash report must not land in the user's folder.
dump_window_classes() (
    sed "$@" "$archive.$$.loaded" >"$archive.$$.classes"
    run_java -cp "$root/lib/*:$root/window/*" -Xshare:dump -XX:SharedClassListFile="$archive.$$.classes" \
        -XX:SharedArchiveFile="$archive.$$.new" -XX:ErrorFile="$archive.$$.crash" -XX:-CreateCoredumpOnCrash
)

# Archives the classes that the window has loaded by now, for its later starts. The last line may be half written.
archive_window() (
    trap 'rm -f "$archive.$$".*' EXIT
    sleep 15
    # A start that failed, or has drawn no graph, leaves it to the next.
    grep -q headwater/app/canvas/BoxNode "$archive.$$.loaded" || exit 0
    # Java 17 crashes on the lambdas of some lists, and the rest is still worth having.
    # shellcheck disable=SC2016 # $d is for sed.
    dump_window_classes -e '$d' || dump_window_classes -e '$d' -e '/^@lambda-proxy/d' || exit 0
    rm -f "${archive%-*}"-*.jsa
    mv -f "$archive.$$.new" "$archive"
)

# Sets $sharing to the option that uses the window's class archive, or else helps to make it.
share_window_classes() {
    sharing=
    name_archive window
    for cache in "$root/cache" ${own:+"$own/headwater"}; do
        archive=$cache/$archive_name
        if [ -s "$archive" ]; then
            sharing=-XX:SharedArchiveFile=$archive
            return
        elif mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
            sharing=-XX:DumpLoadedClassList=$archive.$$.loaded
            archive_window </dev/null >/dev/null 2>&1 &
            return
        fi
    done
}

# Takes the folder that holds the examples, and the script through which the workbench runs graphs.
run_window() {
    share_window_classes
    set -f
    # shellcheck disable=SC2086 # It holds several options.
    run_java "@$root/lib/window.options" -cp "$root/lib/*:$root/window/*" -Dheadwater.home="$1" -Dheadwater.launcher="$2" \
        ${sharing:+"$sharing"} ${GDE_JAVA_OPTIONS:-} headwater.app.Launcher ${opened:+"$opened"}
}
