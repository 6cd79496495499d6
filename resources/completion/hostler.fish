function __hostler_complete
    set -l typed (commandline -ct)
    hostler --complete (commandline -opc)[2..] "$typed" 2>/dev/null
    or __fish_complete_path "$typed"
end
complete -c hostler -f -a '(__hostler_complete)'
