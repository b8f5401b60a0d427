# On a tag such as v1.2.0: builds the wheel and the apps, starts each once, and drafts a release with them.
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
  wheel:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: pip wheel --no-deps --wheel-dir dist .
      - name: Check that the tag names the version
        run: test -f "dist/codewort-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      - run: pip install -c constraints.txt dist/*.whl
      - run: python scripts/app/start_once.py "$(command -v codewort)"
      - uses: actions/upload-artifact@v7
        with:
          name: wheel
          path: dist/*

  app:
    strategy:
      fail-fast: false
      matrix:
        # A Linux app runs where glibc is no older than where it was built.
        system: [windows-latest, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python scripts/build-app
      - run: python scripts/app/start_once.py dist/*
      - uses: actions/upload-artifact@v7
        with:
          name: app-${{ matrix.system }}
          path: dist/*

  release:
    needs: [wheel, app]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Codewort $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
