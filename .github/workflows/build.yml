name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An app runs on the Linux that built it and on later ones, so this one is old.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the released names are read from the releases' commits
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Check, test, build and try the app
        if: runner.os == 'Linux'
        # As root, run.py installs Qt's libraries itself.
        run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" .ci/run

      - name: Install NSIS, with which the build makes the installer
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build the app
        if: runner.os != 'Linux'
        run: python run.py bundle
      - name: Try the app
        if: runner.os != 'Linux'
        run: python run.py test -q tests/bundle/try_built.py
      - name: Try the installer
        if: runner.os == 'Windows'
        run: python run.py test -q tests/bundle/try_installer.py
      - name: Test the source
        if: runner.os != 'Linux' && !cancelled()
        run: python run.py test
        env:
          PYTHONUTF8: "1"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: Ingenio-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.tar.gz
            dist/*.zip
          compression-level: 0
          if-no-files-found: error
