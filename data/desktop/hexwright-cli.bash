# shellcheck shell=bash
# Bash completion for hexwright-cli. Every word that it offers comes from the program's --help.

# Usage: _hexwright_cli_words PROGRAM COMMAND PREVIOUS CURRENT. Printing nothing leaves it to file names.
_hexwright_cli_words() {
    local command=$2 previous=$3 current=$4 help value
    help=$(LC_ALL=C "$1" help ${command:+"$command"} 2>/dev/null) || return

    if [[ -z $command && $current != -* ]]; then
        sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p' <<<"$help"
    elif [[ $current == -* ]]; then
        echo --help
        sed -nE -e 's/^  --\[no-\]([a-z0-9-]+).*/--\1 --no-\1/p' -e t \
            -e 's/^  (--[a-z][a-z0-9-]*).*/\1/p' <<<"$help"
    elif [[ $command == convert && $previous == --format ]]; then
        sed -nE 's/^  ([a-z-]+) \(\..*written$/\1/p' <<<"$help"
    elif [[ $command == convert && $previous == --from ]]; then
        sed -nE 's/^  ([a-z-]+) \(\..*: read.*/\1/p' <<<"$help"
    elif [[ $previous =~ ^--[a-z0-9-]+$ ]]; then
        value=$(sed -nE "s/^  $previous ([^ ]+\|[^ ]+).*/\1/p" <<<"$help")
        echo "${value//|/ }"
    fi
}

_hexwright_cli() {
    local current=$2 previous=$3 command=
    [[ $COMP_CWORD -eq 1 || ${COMP_WORDS[1]} == help ]] || command=${COMP_WORDS[1]}
    # Bash makes three words of --name=value.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}

    local words
    words=$(_hexwright_cli_words "${1/#\~/$HOME}" "$command" "$previous" "$current")
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" | sort -u)
}

complete -o default -F _hexwright_cli hexwright-cli
