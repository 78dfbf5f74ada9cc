# The msvc and macos jobs have never been run, and the project has not been built with either
# compiler. The linux job runs the usual .ci/run, but this file has only been checked by actionlint.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # The scripts install their compilers by Debian 12's package names.
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  msvc:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: cmake --preset release
      - run: cmake --build --preset release --parallel 4
      - run: ctest --preset release --parallel 4

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: cmake --preset release
      - run: cmake --build --preset release --parallel 3
      - run: ctest --preset release --parallel 3
