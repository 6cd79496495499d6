#!/usr/bin/env bash
# Removes this user's Hostler and its autostart entries. Settings, tasks and the folders of runs stay.
set -euo pipefail

data_folder=${XDG_DATA_HOME:-$HOME/.local/share}
# An installed copy knows its place, whatever the variable says now.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
if [[ $here =~ ^(.*)/hostler/(current|versions/[^/]+)$ ]]; then
    data_folder=${BASH_REMATCH[1]}
fi
install_folder=$data_folder/hostler

if (($#)); then
    echo "Usage: uninstall.sh    It removes the Hostler in $install_folder." >&2
    exit 2
fi
if [[ ! -d $install_folder/versions ]]; then
    echo "Hostler is not installed in $install_folder." >&2
    exit 1
fi

real_folder=$(realpath "$install_folder")
# A Hostler that does not start must be removable too.
"$here/share/hostler/retire.sh" "$install_folder/current/bin/hostler" "$real_folder/" ||
    echo "Autostart entries may remain. Delete the hostler* files in ~/.config/autostart and ~/.config/systemd/user." >&2

# Only links that lead into this install. Anything else of that name is the user's.
for folder in "$HOME/.local/bin" "$data_folder"/{bash-completion,fish,icons,man,zsh}; do
    [[ -d $folder ]] || continue
    while IFS= read -r -d '' link; do
        if [[ $(realpath -m "$link") == "$real_folder"/* ]]; then
            rm "$link"
        fi
    done < <(find -H "$folder" -type l -name '*hostler*' -print0)
done
rm -f "$data_folder/applications/hostler.desktop"
rm -rf "$install_folder"
echo "Hostler is removed. Your settings, tasks and work stay, by default in ~/.hostler and ~/hostler_workspaces."
