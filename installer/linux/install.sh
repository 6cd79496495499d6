#!/usr/bin/env bash
# Installs the Hostler that lies beside this script, for this user. One that is running follows by itself.
set -euo pipefail

source_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
data_folder=${XDG_DATA_HOME:-$HOME/.local/share}
install_folder=$data_folder/hostler
current=$install_folder/current
link_folder=$HOME/.local/bin

if (($#)); then
    echo "Usage: install.sh    It installs Hostler in $install_folder." >&2
    exit 2
fi
if ! version=$("$source_folder/bin/hostler" --version); then
    echo "This Hostler does not start on this system, so nothing was installed." >&2
    exit 1
fi
version=${version#hostler }

# The updater's lock. It would remove a version that is not yet current.
mkdir -p "$install_folder/versions"
exec 9>>"$install_folder/update.lock"
if ! flock --wait 120 9; then
    echo "Hostler is updating itself. Try again when that is done." >&2
    exit 1
fi

# On the same file system, so that each step below is a rename.
scratch=$(mktemp -d "$install_folder/.installing.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# The version may be running, so only what differs is replaced, and bin/hostler last.
refresh() {
    local from=$1 to=$2 file
    while IFS= read -r -d '' file; do
        [[ -e $from/$file ]] || rm -rf "${to:?}/$file"
    done < <(find "$to" -mindepth 1 -depth -printf '%P\0')
    while IFS= read -r -d '' file; do
        cmp -s "$from/$file" "$to/$file" && continue
        mkdir -p "$(dirname "$to/$file")"
        mv -fT "$from/$file" "$to/$file"
    done < <(find "$from" -type f -printf '%P\0' | LC_ALL=C sort -rz)
}

# link TARGET NAME
link() {
    mkdir -p "$(dirname "$2")"
    ln -sfT "$1" "$2"
}

# The Desktop Entry Specification quotes a word, and then escapes the whole as a string.
desktop_word() {
    printf '"%s"' "$(sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g' <<<"$1")"
}

cp -R "$source_folder" "$scratch/version"
if [[ -d $install_folder/versions/$version ]]; then
    refresh "$scratch/version" "$install_folder/versions/$version"
else
    mv -T "$scratch/version" "$install_folder/versions/$version"
fi
ln -s "versions/$version" "$scratch/current"
mv -fT "$scratch/current" "$current"

# All else goes through `current`, so that an update has only that to switch.
for program in hostler hostler-tray; do
    link "$current/bin/$program" "$link_folder/$program"
done
while IFS= read -r -d '' file; do
    link "$current/share/$file" "$data_folder/$file"
done < <(cd "$current/share" && find bash-completion fish icons man zsh -type f -print0)
# A desktop reads its icons again when this folder changes.
touch "$data_folder/icons/hicolor"
mkdir -p "$data_folder/applications"
{
    grep -v '^Exec=' "$current/share/applications/hostler.desktop"
    printf 'Exec=%s\n' "$(desktop_word "$current/bin/hostler-tray")"
} >"$data_folder/applications/hostler.desktop"

echo "Hostler $version is installed in $install_folder."
if [[ :$PATH: != *":$link_folder:"* ]]; then
    echo "The commands are in $link_folder, which is not on your PATH. Add it: export PATH=\"$link_folder:\$PATH\""
fi
command -v git >/dev/null || echo "Hostler needs git, which is not on your PATH. Install it."
