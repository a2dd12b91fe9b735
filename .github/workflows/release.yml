# Builds the packages for a tag, and keeps them as the run's artifacts. It publishes nothing.
# It has not been run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    strategy:
      matrix:
        include:
          # Zig links against an old C library, so that the wheel suits older systems.
          - { os: ubuntu-24.04, flags: --sdist --zig --compatibility manylinux2014 }
          - { os: ubuntu-24.04-arm, flags: --zig --compatibility manylinux2014 }
          - { os: macos-15, flags: --target universal2-apple-darwin }
          - { os: windows-2025, flags: "" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@11d5960a326750d5838078e36cf38b85af677262 # v4.4.0
      - uses: actions/setup-python@a26af69be951a213d495a4c3e4e4022e16d87065 # v5.6.0
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: runner.os == 'macOS'
        run: rustup target add x86_64-apple-darwin
      - run: pip install "$(grep ^maturin scripts/python-tools.txt)" ziglang
      - run: maturin build --release --locked --out packages ${{ matrix.flags }}
      - name: Install the wheel, and run its example
        run: |
          pip install --no-index --find-links packages code-breaker
          python -c "import code_breaker; assert code_breaker.hint('123 0H1B').count == 252"
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: wheel-${{ matrix.os }}
          path: packages

  # WebAssembly is the same on every system.
  npm:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@11d5960a326750d5838078e36cf38b85af677262 # v4.4.0
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: ./dev bindings
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: npm
          path: target/packages/*.tgz
