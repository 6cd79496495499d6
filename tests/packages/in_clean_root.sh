#!/usr/bin/env bash
# One part of run.sh, which starts this in new namespaces. The X server and the HTTPS server run outside the root, so
# that nothing in it supplies a library.
# Usage: in_clean_root.sh deb|archive|bootstrap CLEAN_ROOT SCRATCH_FOLDER
set -euo pipefail
# shellcheck source=tests/packages/checks.sh
. tests/packages/checks.sh

part=$1
scratch=$3
root=$scratch/root
home="/home/new comer"
installed=$home/.local/share/hostler
# A release's packages must not ask their feed from here.
variables=(HOME="$home" PATH="$home/.local/bin:/usr/bin:/bin" LANG=C.UTF-8 HOSTLER_UPDATE_AUTO=false)

as_root() { env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive "$(command -v chroot)" "$root" "$@"; }
as_user() { as_root setpriv --reuid newcomer --regid newcomer --init-groups env -i --chdir="$home" "${variables[@]}" "$@"; }
apt_get() { as_root apt-get -qq --yes --no-install-recommends "$@" >"$scratch/apt.log" 2>&1 || fail "$(cat "$scratch/apt.log")"; }
engine_of() { as_user hostler --profile "$1" daemon status --json | python3 -c 'import json, sys; print(json.load(sys.stdin)["pid"])'; }
is_gone() { ! readlink "/proc/$1/exe" >/dev/null; }
files_in() { find "$@" ! -type d -printf '%P\n' 2>/dev/null | LC_ALL=C sort | xargs; }

make_root() {
    cp -a "$1" "$root"
    cp /etc/resolv.conf /etc/hosts "$root/etc"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    as_root useradd --create-home --home-dir "$home" --shell /usr/sbin/nologin newcomer
    apt_get update

    # An agent that commits its prompt and its environment.
    cat >"$root$home/agent" <<'EOF'
#!/bin/sh
set -e
echo "$1" >prompt.txt
env >environment.txt
git add .
git commit --quiet --message "$1"
echo Done.
EOF
    chmod +x "$root$home/agent"
    mkdir -m 700 "$root$home/.hostler"
    printf '[tools.mine]\ncommand = ["%s", "{prompt}"]\n' "$home/agent" >"$root$home/.hostler/config.toml"
    printf '[user]\nname = Newcomer\nemail = newcomer@example.invalid\n' >"$root$home/.gitconfig"
    HOME=$root$home git init --quiet --initial-branch main "$root$home/my project"
    HOME=$root$home git -C "$root$home/my project" commit --quiet --allow-empty --message Start
    as_root chown -R newcomer: "$home"
}

start_display() {
    Xvfb -displayfd 3 -nolisten unix -nolisten tcp -noreset -ac -screen 0 1280x800x24 3>"$scratch/display" 2>/dev/null &
    eventually "the X server is up" test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
}

check_no_build_tools() {
    check_not "the root has no build tools" quietly as_root sh -c 'command -v cc || command -v make || command -v cmake'
}

# check_main_job PROMPT COMMAND...    It sets `branch`.
check_main_job() {
    check "the task \"$1\" succeeds" as_user "${@:2}" run "$1" --repo "$home/my project"
    branch=$(as_user git -C "my project" for-each-ref --format='%(refname:short) %(subject)' refs/heads | grep -F " $1" | cut -d' ' -f1) ||
        fail "no branch has the agent's commit"
    same "its commit is on its branch, $branch" "$(as_user git -C "my project" show "$branch:prompt.txt")" "$1"
    # shellcheck disable=SC2016 # The inner shell expands it.
    check "the updater beside it starts" quietly as_user sh -c '"$(realpath "$(command -v hostler)")-update" --version'
    same "the user's branch is untouched" "$(as_user git -C "my project" log --format=%s main)" Start
}

# check_tray COMMAND...    It sets `tray`.
check_tray() {
    as_user DISPLAY="$DISPLAY" "$@" &
    eventually "the tray opens a window, of the class that the desktop entry names" \
        quietly xdotool search --onlyvisible --class "^$(sed -n 's/^StartupWMClass=//p' installer/linux/hostler.desktop)\$"
    tray=$(xdotool search --onlyvisible --class Hostler getwindowpid)
}

quit_tray() {
    kill "$tray"
    eventually "the tray quits" is_gone "$tray"
}

check_per_user_install() {
    same "current is the version" "hostler $(readlink "$root$installed/current" | sed 's|^versions/||')" "$(as_user hostler --version)"
    local file
    for file in bin/hostler{,-tray} share/{man/man1/hostler.1,bash-completion/completions/hostler,icons/hicolor/scalable/apps/hostler.svg}; do
        same "$file goes through current" "$(readlink "$root$home/.local/$file")" "$installed/current/$file"
        as_user test -s ".local/$file" || fail "$file leads nowhere"
    done
    local entry=$root$home/.local/share/applications/hostler.desktop
    check "the desktop entry is valid" desktop-file-validate "$entry"
    check "it goes through current" grep -qxF "Exec=\"$installed/current/bin/hostler-tray\"" "$entry"
}

# check_uninstall COMMAND...    With an engine running, and autostart on in two profiles.
check_uninstall() {
    local profile engine work
    for profile in default second; do
        as_user DISPLAY="$DISPLAY" hostler --profile $profile daemon autostart enable >/dev/null
    done
    same "autostart is on" "$(files_in "$root$home/.config")" "autostart/hostler-second.desktop autostart/hostler.desktop"
    as_user hostler daemon start >/dev/null
    engine=$(engine_of default)
    work=$(files_in "$root$home/hostler_workspaces")
    check "there is work" grep -qF prompt.txt <<<"$work"

    check "it uninstalls" "$@"
    same "no autostart entry is left" "$(files_in "$root$home/.config")" ""
    eventually "the engine is stopped" is_gone "$engine"
    check_not "the program is gone" quietly as_user sh -c 'command -v hostler'
    same "no link or entry is left" "$(files_in "$root$home/.local")" ""
    same "the work is kept" "$(files_in "$root$home/hostler_workspaces")" "$work"
    check "the settings are kept" grep -qF tools.mine "$root$home/.hostler/config.toml"
    check "the branch is kept" quietly as_user git -C "my project" show "$branch:prompt.txt"
}

check_https() {
    openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 \
        -keyout "$scratch/key.pem" -out "$scratch/certificate.pem" 2>/dev/null
    python3 tests/packages/https_server.py "$scratch/certificate.pem" "$scratch/key.pem" >"$scratch/requests" &
    eventually "the HTTPS server is up" test -s "$scratch/requests"
    local setup=(hostler --profile second setup --workspace acme --token-stdin
        --server "https://127.0.0.1:$(head -n 1 "$scratch/requests")")
    check "a server that nobody vouches for is refused" grep -q certificate <(as_user "${setup[@]}" <<<not-a-token 2>&1)
    check_not "it gets no request" grep -q / "$scratch/requests"
    as_user hostler --profile second daemon stop >/dev/null

    # With a keychain too, since the library for that is loaded only by its name.
    install -D -m 644 "$scratch/certificate.pem" "$root/usr/local/share/ca-certificates/test.crt"
    apt_get install ca-certificates dbus-daemon gnome-keyring libglib2.0-bin
    as_user dbus-run-session -- sh -c '
        printf test | gnome-keyring-daemon --foreground --unlock --components=secrets &
        gdbus wait --session --timeout 30 org.freedesktop.secrets && sleep 1
        echo not-a-token | "$@"
        hostler --profile second doctor
        hostler --profile second daemon stop' - "${setup[@]}" >"$scratch/setup" 2>&1
    check "one that the system trusts gets its request" grep -qx /api/me "$scratch/requests"
    check "the token goes into the keychain" grep -qF "is in the keychain" "$scratch/setup"
    as_user rm -r .local/share/keyrings
}

deb() {
    cp "$HOSTLER_TEST_PACKAGES"/hostler_*.deb "$root/tmp/hostler.deb"
    apt_get install /tmp/hostler.deb
    check_no_build_tools
    check_main_job "Greet the world" hostler
    check "the desktop entry is valid" desktop-file-validate "$root/usr/share/applications/hostler.desktop"
    check_tray hostler-tray
    quit_tray

    as_user DISPLAY="$DISPLAY" hostler daemon autostart enable >/dev/null
    check "it installs over itself" quietly as_root dpkg --install /tmp/hostler.deb
    same "that keeps autostart" "$(files_in "$root$home/.config")" autostart/hostler.desktop
    eventually "and an engine" quietly as_user hostler daemon status

    # Someone else, who uses a copy of their own.
    local other=(as_root setpriv --reuid other --regid other --init-groups env HOME=/home/other DISPLAY="$DISPLAY"
        HOSTLER_UPDATE_AUTO=false)
    as_root useradd --create-home --shell /usr/sbin/nologin other
    "${other[@]}" sh -c 'cp /usr/bin/hostler* ~ && ~/hostler daemon autostart enable && ~/hostler daemon start' >/dev/null 2>&1

    check_uninstall as_root dpkg --remove hostler
    same "another install keeps its autostart" "$(files_in "$root/home/other/.config")" autostart/hostler.desktop
    check "and its engine" quietly "${other[@]}" /home/other/hostler daemon status
    same "root has left nothing in a home" "$(find "$root/home" -mindepth 1 -user root)" ""
}

archive() {
    local archive unpacked
    archive=$(compgen -G "$HOSTLER_TEST_PACKAGES/hostler-*-linux-*.tar.gz")
    unpacked="$home/down loads/$(basename "$archive" .tar.gz)"
    check_archive_shape "$archive"
    apt_get install git
    check_no_build_tools
    check_not "the root has no Qt" quietly compgen -G "$root/usr/lib/*/libQt*"
    as_user mkdir "down loads"
    as_user tar -xzf - -C "down loads" <"$archive"
    check "it installs" as_user "$unpacked/install.sh"
    as_user mv "$unpacked" "$unpacked.moved"
    check_per_user_install
    check "it has Qt's licence" grep -q LGPL "$root$installed/current/share/doc/hostler/licences/libqt6core6.txt"

    # shellcheck disable=SC2016 # The inner shell expands it.
    as_user sh -c 'find "$1"/current/bin/hostler* "$1/current/lib" "$1/current/plugins" -type f -exec ldd {} +' - "$installed" >"$scratch/needs"
    same "only the C and C++ runtimes come from outside" \
        "$(grep -F ' => ' "$scratch/needs" | grep -vF "=> $installed/" | grep -vE '\slib(c|m|resolv|gcc_s|stdc\+\+)\.so')" ""

    check_main_job "Greet the world" hostler
    as_user git -C "my project" show "$branch:environment.txt" >"$scratch/environment"
    check "the agent's environment was recorded" grep -q ^HOSTLER_RUN_ID= "$scratch/environment"
    check_not "it has no path of the bundle" grep -E "^(LD_|QT_)|\.local/share/hostler" "$scratch/environment"

    # The same version again, over a damaged one.
    local engine
    engine=$(engine_of default)
    as_user touch "$installed/current/lib/stray.so"
    as_user truncate --size 0 "$installed/current/share/man/man1/hostler.1"
    check "it installs over itself" as_user "$unpacked.moved/install.sh"
    check "that makes it whole" as_user diff -r "$unpacked.moved" "$installed/current/"
    same "the engine goes on" "$(engine_of default)" "$engine"
    as_user rm -r "down loads"

    apt_get install fonts-dejavu-core
    check_tray hostler-tray
    same "it draws with the bundled Qt" "$(grep -oE '/.*/(libQt6Widgets|libqxcb).*' "/proc/$tray/maps" | sort -u | grep -cF "$installed/versions/")" 2
    [[ -z ${HOSTLER_SCREENSHOTS:-} ]] || { sleep 2 && import -window root "$HOSTLER_SCREENSHOTS/archive.png"; }
    quit_tray
    check_https
    check_uninstall as_user "$installed/current/uninstall.sh"

    # Elsewhere, by a name that a desktop entry must escape.
    local data="$home/100% \$data"
    as_user mkdir -p unpacked "$data/man/man1"
    as_user touch "$data/man/man1/hostler-notes.1"
    as_user tar -xzf - -C unpacked --strip-components 1 <"$archive"
    check "it installs in XDG_DATA_HOME" as_user XDG_DATA_HOME="$data" unpacked/install.sh
    check "the desktop entry is valid" desktop-file-validate "$root$data/applications/hostler.desktop"
    as_user truncate --size 1000 "$data/hostler/current/bin/hostler"
    check "an install that does not start can be removed" as_user "$data/hostler/current/uninstall.sh"
    same "the user's own file is all that is left" "$(files_in "$root$data" "$root$home/.local")" man/man1/hostler-notes.1
    as_user truncate --size 1000 unpacked/bin/hostler
    check_not "and is not installed in the first place" as_user unpacked/install.sh
    check_not "not even in part" test -e "$root$installed"
}

bootstrap() {
    apt_get install sudo
    echo 'newcomer ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/newcomer"
    check_no_build_tools
    check_not "the root has no git" quietly as_root sh -c 'command -v git'
    git clone --quiet --bare --no-hardlinks . "$root/srv/hostler.git"
    as_root chown -R newcomer: /srv/hostler.git
    git show HEAD:installer/bootstrap.sh >"$root$home/bootstrap.sh"

    # This machine's compiler cache saves most of the build.
    mkdir -p "$root/ccache" "$(ccache --get-config cache_dir)"
    mount --bind -o ro "$(ccache --get-config cache_dir)" "$root/ccache"
    variables+=(CCACHE_DIR=/ccache CCACHE_READONLY=1 CCACHE_NOSTATS=1 CCACHE_TEMPDIR=/tmp)

    check_not "outside a clone it needs an address" as_user bash bootstrap.sh run "Greet the world"
    check_main_job "Greet the world" bash bootstrap.sh file:///srv/hostler.git
    check_per_user_install

    local engine
    engine=$(engine_of default)
    check_main_job "Go on inside the clone" env --chdir=.cache/hostler/source installer/bootstrap.sh
    same "the engine goes on" "$(engine_of default)" "$engine"
    check_tray .cache/hostler/source/installer/bootstrap.sh
    quit_tray
    check_uninstall as_user "$installed/current/uninstall.sh"
}

make_root "$2"
start_display
"$part"
