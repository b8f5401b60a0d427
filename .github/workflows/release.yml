# On a tag such as v1.2.0: builds the wheel and the apps, starts each once, and drafts a release with them.
# It also publishes the pocket edition to GitHub Pages.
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
          name: release-wheel
          path: dist/*

  app:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-15, macos-15-intel, ubuntu-24.04]
        include:
          # A Linux app runs where glibc is no older than where it was built.
          - system: ubuntu-24.04
            container: ubuntu:22.04
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends binutils ca-certificates libexpat1 libsqlite3-0
          # The runner's own Pythons need its newer glibc. With an empty cache, one is fetched that fits.
          mkdir /opt/tools
          echo AGENT_TOOLSDIRECTORY=/opt/tools >> "$GITHUB_ENV"
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python scripts/build-app
      - run: python scripts/app/start_once.py dist/*
      - uses: actions/upload-artifact@v7
        with:
          name: release-app-${{ matrix.system }}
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
          pattern: release-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Codewort $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pocket:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python scripts/build-pocket
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/pocket

  pages:
    # The wheel's job has checked the tag.
    needs: [wheel, pocket]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
