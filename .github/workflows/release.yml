# For a tag such as v1.2.3, attaches the site, the npm package and the command to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  site:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: anystep
      - name: Check the tag
        run: |
          version=$(node --print 'require("./anystep/package.json").version')
          [[ $GITHUB_REF_NAME == "v$version" ]] || { echo "::error::The tag should be v$version."; exit 1; }
      - name: Pack
        run: |
          mkdir assets
          zip -r "assets/anystep-${GITHUB_REF_NAME#v}-site.zip" anystep
          npm pack ./anystep --pack-destination assets
      - uses: actions/upload-artifact@v7
        with:
          name: asset-site
          path: assets

  command:
    strategy:
      matrix:
        include:
          # With musl, it runs on any distribution.
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      # Text that is compiled in must keep its line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup target add "$TARGET"
      - run: cargo install --locked --path crates/cli --target "$TARGET" --root staged
      - name: Run it once
        run: |
          [[ $(staged/bin/anystep move --n 64 --step "2^63") == "64 A C" ]] || { echo "::error::The command gave no right answer."; exit 1; }
      - name: Gather the licences
        run: |
          node scripts/command-notices.js "$TARGET" >staged/bin/THIRD-PARTY-LICENSES.txt
          # Rust links musl into the command, and Cargo does not list it.
          if [[ $TARGET == *-musl ]]; then
            sudo apt-get update && sudo apt-get install --yes musl
            { printf '\nmusl, the C library\n\n'; cat /usr/share/doc/musl/copyright; } >>staged/bin/THIRD-PARTY-LICENSES.txt
          fi
      - name: Pack
        run: |
          mkdir assets
          cp LICENSE crates/cli/README.md staged/bin
          cd staged/bin
          archive="../../assets/anystep-${GITHUB_REF_NAME#v}-$TARGET"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$archive.zip" ./*; else tar -czf "$archive.tar.gz" -- *; fi
      - uses: actions/upload-artifact@v7
        with:
          name: asset-${{ matrix.target }}
          path: assets

  release:
    needs: [site, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: asset-*
          merge-multiple: true
          path: assets
      # The release exists already if the tag was made on GitHub's own form.
      - run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" assets/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" assets/* --verify-tag --generate-notes
          fi
