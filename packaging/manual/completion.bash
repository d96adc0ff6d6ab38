# shellcheck shell=bash
# Completes trainwatch in bash.

_trainwatch() {
    # By command or flag: its help, what its value is, a command's flags, and a flag's values.
    # shellcheck disable=SC2034 # zsh alone shows the help
    local -A summaries=() kinds=() flags=() choices=()
    # @tables@

    local current=${COMP_WORDS[COMP_CWORD]} command='' flag='' word offers=''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $flag ]]; then
            [[ $word == = ]] || flag='' # bash splits --flag=value in three
        elif [[ $word == -* ]]; then
            [[ ${kinds[$word]-} ]] && flag=$word
        elif [[ ! $command ]]; then
            [[ $word == help ]] || command=$word
        elif [[ ! ${flags[$command]-} ]]; then
            command+=" $word"
        fi
    done
    [[ $flag && $current == = ]] && current=''

    local subject=${flag:-${command:-none}}
    if [[ ! $flag && $current == -* ]]; then
        offers=${flags[$subject]:---help --version}
    elif [[ ! ${kinds[$subject]-} ]]; then
        for word in "${!flags[@]}"; do
            [[ $word == "${command:+$command }"* ]] || continue
            word=${word#"${command:+$command }"}
            [[ "$offers " == *" ${word%% *} "* ]] || offers+=" ${word%% *}"
        done
    elif [[ ${kinds[$subject]} == file ]]; then
        compopt -o default
    elif [[ ${kinds[$subject]} == folder ]]; then
        compopt -o dirnames
    else
        offers=${choices[$subject]-}
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}

complete -F _trainwatch trainwatch
