#!/usr/bin/env bash
# One part of run.sh: installs and uninstalls the cross-built programs under Wine.
# Usage: under_wine.sh FOLDER_WITH_PACKAGES
set -euo pipefail
# shellcheck source=tests/packages/checks.sh
. tests/packages/checks.sh

setup=$(compgen -G "$1/hostler-*-windows-x86_64-setup.exe")
archive=${setup%-setup.exe}.tar.gz
version=$(basename "$setup" | cut -d- -f2)
check_archive_shape "$archive"

scratch=$(mktemp -d)
# Wine takes the Windows user's name from USER. This one has a space, and a letter outside ASCII.
user="Zoë Doe"
alone() {
    env -i PATH=/usr/bin:/bin HOME="$scratch" USER="$user" LC_ALL=C.UTF-8 WINEPREFIX="$scratch/wine" WINEDEBUG=-all \
        WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' timeout 300 "$@" </dev/null
}
trap 'alone wineserver --kill || true; alone wineserver --wait; rm -rf "$scratch"' EXIT
mkdir "$scratch/wine"
alone wineserver --persistent
quietly alone wine wineboot --init

profile=$scratch/wine/drive_c/users/$user
folder=$profile/AppData/Local/Programs/Hostler
windows_folder="C:\\users\\$user\\AppData\\Local\\Programs\\Hostler"
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Hostler.lnk"
run_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Run'
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Hostler'

set_value() { quietly alone wine reg add "$1" /v "$2" /t REG_EXPAND_SZ /d "$3" /f; }
has() { quietly alone wine reg query "$@"; }
is_removed() { [[ ! -e $folder ]]; }
# Through a file, because the console's code page is not UTF-8.
user_path() {
    quietly alone wine reg export 'HKCU\Environment' 'C:\environment.reg' /y
    python3 - "$scratch/wine/drive_c/environment.reg" <<'EOF'
import re, sys
text = open(sys.argv[1], encoding="utf-16").read().replace("\\\n", "")
print(bytes.fromhex(re.search(r'"Path"=hex\(2\):(.*)', text)[1].replace(",", "")).decode("utf-16-le").rstrip("\0"))
EOF
}

set_value 'HKCU\Environment' Path 'C:\tools;%NOT_SET%\bin'
check "it installs silently" alone wine "$setup" /S
tar -xzf "$archive" -C "$scratch"
check "the version's folder has what the archive has" diff -r "$scratch"/hostler-*/ "$folder/versions/$version"
check "the keeper starts through current" grep -qF "is started by Hostler" \
    <(alone wine "$windows_folder\\current\\bin\\hostler-keeper.exe" 2>&1)
check "the Start menu goes through current" grep -qaF 'Hostler\current\bin\hostler-tray.exe' "$shortcut"
check "Windows lists it for this user" has "$uninstall_key"
check "it installs over itself" alone wine "$setup" /S
same "PATH has its folder, once" "$(user_path)" "C:\\tools;%NOT_SET%\\bin;$windows_folder\\bin"

# hostler.exe needs Qt, which cannot be linked here. In its place is a program that writes down its arguments.
x86_64-w64-mingw32-gcc-posix -x c - -o "$folder/current/bin/hostler.exe" <<'EOF'
#include <stdio.h>
int main(int count, char **words)
{
    FILE *calls = fopen("C:\\calls.txt", "ab");
    for (int i = 1; i < count; ++i)
        fprintf(calls, "%s%c", words[i], i + 1 < count ? ' ' : '\n');
    return fclose(calls);
}
EOF
calls=$scratch/wine/drive_c/calls.txt
alone wine "$windows_folder\\bin\\hostler.exe" task list
same "the command on PATH starts the current hostler.exe" "$(cat "$calls")" "task list"

mkdir -p "$profile/.hostler/profiles/second" "$profile/hostler_workspaces"
touch "$profile/.hostler/config.toml" "$profile/hostler_workspaces/work.txt"
for name in hostler hostler-second; do
    set_value "$run_key" $name "\"$windows_folder\\current\\bin\\hostler-tray.exe\" --autostart"
done
set_value "$run_key" other 'C:\tools\other.exe'
check "autostart is on" has "$run_key" /v hostler

# It goes on in a copy of itself.
alone wine "$windows_folder\\uninstall.exe" /S
eventually "it uninstalls silently" is_removed
for name in hostler hostler-second; do
    check_not "the Run key has no $name" has "$run_key" /v $name
done
check "it keeps another program's entry" has "$run_key" /v other
same "each profile was told" "$(sed -n 's/^--profile \(.*\) daemon autostart disable$/\1/p' "$calls" | xargs)" "default second"
same "PATH is as before" "$(user_path)" 'C:\tools;%NOT_SET%\bin'
check_not "the Start menu entry is gone" test -e "$shortcut"
check_not "Windows no longer lists it" has "$uninstall_key"
check "settings and work are kept" quietly ls "$profile/.hostler/config.toml" "$profile/hostler_workspaces/work.txt"

long=$(printf 'C:\\tools\\%s;' {1..200})
set_value 'HKCU\Environment' Path "$long"
check "it installs beside a very long PATH" alone wine "$setup" /S
same "which it does not cut short" "$(user_path)" "$long"
