# shellcheck shell=bash
# Completion for gde, which asks gde help for its words. Source it from bash, or from zsh after bashcompinit.

_gde() {
    local gde=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} words=
    local commands='s/^  gde \([-a-z]*\).*/\1/p'
    if [ "$COMP_CWORD" -eq 1 ]; then
        words=$("$gde" help 2>/dev/null | sed -n "$commands")
    elif [ "${COMP_WORDS[1]}" = help ]; then
        words=$("$gde" help 2>/dev/null | sed -n -e "$commands" -e 's/^  \([a-z][-a-z]*\)  .*/\1/p')
    elif [[ $word == -* ]]; then
        words=$("$gde" help "${COMP_WORDS[1]}" 2>/dev/null | sed -n 's/^  \(-[-a-z]*\).*/\1/p')
    fi
    # shellcheck disable=SC2207 # The words have no blanks, and zsh has no mapfile.
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}

complete -o default -F _gde gde
