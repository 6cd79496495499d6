#!/usr/bin/env bash
# Collects the licences of the Debian packages that the files come from, and says where their sources are.
# Usage: licences.sh FOLDER FILE...
set -euo pipefail

folder=$1
shift
mkdir -p "$folder"

# dpkg knows a file under /usr/lib by that name or by /lib. A file that it does not know is an error.
owners=$(realpath -- "$@" | sed 's|^/usr/|*/|' | xargs -d '\n' dpkg-query --search | cut -d: -f1 | sort -u)
{
    echo "Hostler comes with parts of these packages of $(sed -n 's/^PRETTY_NAME=//p' /etc/os-release)."
    echo "To get the source of one there, run: apt-get source SOURCE=VERSION"
    echo
    for package in $owners; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
        dpkg-query --show --showformat='${Package} ${source:Package}=${source:Version}\n' "$package"
    done
} >"$folder/README"
# The copyright files refer to these.
cp -RL /usr/share/common-licenses "$folder"
