name: Build and test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./run test

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          # With GCC, the destructors of thread_local objects can crash, and Qt has some.
          msystem: CLANG64
          pacboy: clang:p cmake:p ninja:p qt6-base:p qt6-tools:p qt6-translations:p ttf-dejavu:p
      - name: Build and test
        run: |
          QT_QPA_FONTDIR=$(cygpath -m /clang64/share/fonts/TTF)
          export QT_QPA_FONTDIR
          cmake --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
          cmake --build --preset release
          ctest --preset release --parallel 4

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja qt && brew install --cask font-dejavu
      - name: Build and test
        run: |
          cmake --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF -DCMAKE_PREFIX_PATH="$(brew --prefix qt)"
          cmake --build --preset release
          ctest --preset release --parallel 3
