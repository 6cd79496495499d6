#compdef hostler
_hostler() {
    local -a found
    found=(${(f)"$(hostler --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
    if (($#found)); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _hostler ]]; then _hostler; else compdef _hostler hostler; fi
