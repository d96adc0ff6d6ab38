# Completes trainwatch in fish, where the command comes before its options.

function __trainwatch_after --description 'Are these all the words so far?'
    set -l words (commandline -opc)
    test "$words[2..]" = "$argv"
end

function __trainwatch_within --description 'Do the words start with these?'
    set -l words (commandline -opc)
    string match -q -- "$argv *" "$words[2..] "
end

complete -c trainwatch -f
# @rules@
