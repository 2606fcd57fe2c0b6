name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - os: ubuntu-22.04
          - os: ubuntu-22.04-arm
          - { os: macos-15, arch: arm64 }
          - { os: macos-15-intel, arch: x86_64 }
          - os: windows-2025
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Tag the wheel for this processor alone, as the Mac's Python is built for both
        if: runner.os == 'macOS'
        run: |
          {
            echo "ARCHFLAGS=-arch ${{ matrix.arch }}"
            echo "MACOSX_DEPLOYMENT_TARGET=11.0"
            echo "_PYTHON_HOST_PLATFORM=macosx-11.0-${{ matrix.arch }}"
          } >> "$GITHUB_ENV"
      - run: rustup update stable
      - run: bash .ci/wheel
      - name: Pack the command from the wheel
        run: |
          python -m zipfile -e target/wheels/*.whl target/unpacked
          chmod +x target/unpacked/*.data/scripts/*
          tar -czf "target/wheels/ptw-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C target/unpacked/*.data/scripts .
      - uses: actions/upload-artifact@v4
        with:
          name: build-${{ matrix.os }}
          path: target/wheels

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: build-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: npm ci && npm run site
        env:
          PTW_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - uses: actions/deploy-pages@v4
