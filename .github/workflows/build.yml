# Builds, tests and packs on all three systems. A tag such as v1.2.3 also publishes a signed release.
# docs/installing.md says which variable and secret that needs.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # Only a release looks for updates.
  FEED: ${{ github.ref_type == 'tag' && format('{0}/{1}/releases/latest/download/manifest.json', github.server_url, github.repository) || '' }}
  FEED_KEYS: ${{ github.ref_type == 'tag' && vars.HOSTLER_FEED_KEYS || '' }}

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container:
      # The oldest system that the archive is to run on. The tests make namespaces and mounts.
      image: debian:12
      options: --privileged --init
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - run: tests/run.sh
      - run: .ci/lint
        if: runner.arch == 'X64'
      - run: installer/package.sh -DHOSTLER_FEED="$FEED" -DHOSTLER_FEED_KEYS="$FEED_KEYS"
      - run: HOSTLER_TEST_PACKAGES="$PWD/build/packages" tests/packages/run.sh deb archive bootstrap
      - run: tests/packages/run.sh nsis
        if: runner.arch == 'X64'
      - uses: actions/upload-artifact@v4
        with:
          name: linux-${{ runner.arch }}
          path: build/packages
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          install: git
          pacboy: >-
            cli11:p cmake:p gcc:p gtest:p libarchive:p libgit2:p libsodium:p md4c:p ncurses:p ninja:p nsis:p openssl:p
            pkgconf:p qt6-base:p qt6-tools:p qt6-translations:p qt6-websockets:p qtkeychain-qt6:p tomlplusplus:p
      - name: Install cpp-httplib, which is one header
        run: |
          git clone --depth 1 --branch v0.18.7 https://github.com/yhirose/cpp-httplib build/httplib
          cp build/httplib/httplib.h "$MINGW_PREFIX/include"
          install -D build/httplib/LICENSE "$MINGW_PREFIX/share/licenses/cpp-httplib/LICENSE"
          printf '%s\n' 'Name: cpp-httplib' 'Description: HTTP' 'Version: 0.18.7' 'Libs: -lws2_32' \
            >"$MINGW_PREFIX/lib/pkgconfig/cpp-httplib.pc"
      - run: .github/portable-tests.sh
      - run: installer/package.sh -DHOSTLER_FEED="$FEED" -DHOSTLER_FEED_KEYS="$FEED_KEYS"
      - name: Install it, and start it without MSYS2
        shell: pwsh
        run: |
          Start-Process (Get-Item build/packages/*-setup.exe) /S -Wait
          $folder = "$env:LOCALAPPDATA\Programs\Hostler"
          if ((Get-Item "$folder\current").LinkType -ne 'Junction') { throw 'current is no junction.' }
          $env:PATH = "$env:SystemRoot\System32"
          & "$folder\bin\hostler.exe" --version
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages
          if-no-files-found: error

  macos:
    # The first whose C++ library has std::stop_token.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - run: >-
          brew install cli11 cmake cpp-httplib googletest libarchive libgit2 libsodium md4c ncurses ninja openssl@3
          pkgconf qt qtkeychain tomlplusplus
      - name: Show pkg-config the libraries that Homebrew keeps aside, and cpp-httplib
        run: |
          opt=$(brew --prefix)/opt
          printf '%s\n' 'Name: cpp-httplib' 'Description: HTTP' 'Version: 0' "Cflags: -I$opt/cpp-httplib/include" \
            'Libs: -framework CFNetwork -framework CoreFoundation' >"$RUNNER_TEMP/cpp-httplib.pc"
          echo "PKG_CONFIG_PATH=$RUNNER_TEMP:$opt/libarchive/lib/pkgconfig:$opt/ncurses/lib/pkgconfig" >>"$GITHUB_ENV"
      - run: .github/portable-tests.sh
      - run: installer/package.sh -DHOSTLER_FEED="$FEED" -DHOSTLER_FEED_KEYS="$FEED_KEYS"
      - name: Start it from the image
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" build/packages/*.dmg
          "$RUNNER_TEMP/image/Hostler.app/Contents/MacOS/hostler" --version
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: sudo apt-get update && sudo apt-get install --yes minisign
      - name: Check that the tag is the version, and take its notes from the changelog
        run: |
          version=${GITHUB_REF_NAME#v}
          test -f "release/hostler-$version-linux-x86_64.tar.gz"
          awk -v version="$version" '/^## / { inside = $2 == version; next } inside' CHANGELOG.md >notes.md
          grep -q . notes.md
      - name: Sign the feed
        env:
          SIGNING_KEY: ${{ secrets.HOSTLER_SIGNING_KEY }}
        run: |
          trap 'rm -f "$RUNNER_TEMP/key"' EXIT
          (umask 077 && printf '%s\n' "$SIGNING_KEY" >"$RUNNER_TEMP/key")
          installer/release.py --key "$RUNNER_TEMP/key" --notes notes.md \
            --base-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME" release
      - name: Check that the packages trust that signature
        run: |
          for key in $FEED_KEYS; do
            if minisign -V -P "$key" -m release/manifest.json; then exit 0; fi
          done
          exit 1
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --title "Hostler ${GITHUB_REF_NAME#v}" --notes-file notes.md release/*
