# Builds every package, starts it and prints a report. A tag such as v1.2.0 also makes a draft release of them.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            targets: AppImage
          - os: windows-2025
          # Each disk image is built on its own processor, so that it can be started there.
          - os: macos-26
            targets: dmg:arm64
          - os: macos-26-intel
            targets: dmg:x64
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - name: Run the checks and the tests
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 libxtst6 libcups2t64 libfuse2t64 \
            xvfb xauth poppler-utils fontconfig fonts-dejavu-core fonts-wqy-microhei webkit2gtk-driver iproute2 nftables \
            cups cups-filters speech-dispatcher speech-dispatcher-espeak-ng postgresql
          # Chromium's sandbox needs user namespaces, which this Ubuntu forbids by default.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          .ci/run
      - run: npm run package -- ${{ matrix.targets }}
      - name: Pack for npm
        if: runner.os == 'Linux'
        run: npm pack --pack-destination out/packages
      - name: Start each package, and print a report
        run: |
          shopt -s nullglob
          mkdir out/release
          mv out/packages/*.{exe,dmg,deb,AppImage,tar.gz,tgz} out/release
          node scripts/package/start-each.js out/release/*
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: out/release

  # A failure here shows in the run, and does not hold up the draft.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm test

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- * > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
