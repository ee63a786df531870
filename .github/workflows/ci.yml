name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, and the download needs no newer glibc than this one's.
    container: python:3.11-bookworm
    timeout-minutes: 30
    env:
      # The checkout belongs to another user than the container's.
      GIT_CONFIG_COUNT: 1
      GIT_CONFIG_KEY_0: safe.directory
      GIT_CONFIG_VALUE_0: "*"
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # tests/released runs the first release's code
          persist-credentials: false
      - run: .ci/run
      - if: github.ref_type == 'tag'
        run: python .pyinstaller/release.py --onefile
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/release
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tests/run.py -q -rfE --numprocesses auto --dist loadgroup
        env:
          CI: "" # tests that need X tools or Chromium are then skipped
      - if: github.ref_type == 'tag'
        run: python .pyinstaller/release.py
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/release
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # the only job that can, and it runs none of the project's code
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" ./soft17-* --clobber
