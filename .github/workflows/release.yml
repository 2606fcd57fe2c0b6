# docs/publishing.md has the steps around this workflow.
name: Release

on:
  push:
    tags: ["v*"]
  # A trial run: it builds and tests everything, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: pipx run build --sdist
      - uses: actions/upload-artifact@v7
        with:
          name: dist-source
          path: dist

  wheels:
    needs: source
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v7
        with:
          name: dist-source
      # On Linux the build runs in a container, which gets its own Rust.
      - run: rustup update stable --no-self-update
        if: runner.os != 'Linux'
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir dist ./*.tar.gz
      - name: Pack the command from the wheel
        run: |
          python -m zipfile -e dist/*.whl unpacked
          chmod +x unpacked/*.data/scripts/*
          tar -czf "dist/ptw-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C unpacked/*.data/scripts .
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.os }}
          path: dist

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install --yes clang llvm
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - run: npm run site
        env:
          PTW_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  release:
    if: github.event_name == 'push'
    needs: [wheels, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
