#compdef trainwatch

_trainwatch() {
    # By command or flag: its help, what its value is, a command's flags, and a flag's values.
    local -A summaries kinds flags choices
    # @tables@

    local command='' flag='' word
    local -a offers
    for word in ${words[2,CURRENT-1]}; do
        if [[ -n $flag ]]; then
            flag=''
        elif [[ $word == -* ]]; then
            [[ -n ${kinds[$word]} ]] && flag=$word
        elif [[ -z $command ]]; then
            [[ $word == help ]] || command=$word
        elif [[ -z ${flags[$command]} ]]; then
            command+=" $word"
        fi
    done
    [[ -z $flag ]] && compset -P 1 '--*=' && flag=${IPREFIX%=}

    local subject=${flag:-${command:-none}}
    if [[ -z $flag && $PREFIX == -* ]]; then
        for word in ${=${flags[$subject]:---help --version}}; do
            offers+=("$word:${summaries[$word]}")
        done
        _describe -t options option offers
    elif [[ -z $flag && -z ${kinds[$subject]} ]]; then
        local group=${command:+$command } rest
        for word in ${(k)flags}; do
            [[ $word == "$group"* ]] || continue
            rest=${word#"$group"}
            [[ $rest == *' '* ]] && offers+=(${rest%% *}) || offers+=("$rest:${summaries[$word]}")
        done
        offers=(${(u)offers})
        _describe -t commands command offers
    elif [[ ${kinds[$subject]} == file ]]; then
        _files
    elif [[ ${kinds[$subject]} == folder ]]; then
        _files -/
    else
        compadd -- ${=choices[$subject]}
    fi
}

_trainwatch "$@"
