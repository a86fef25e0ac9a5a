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
      - uses: actions/checkout@v6
      # GitHub sets CI, which makes warnings errors.
      - run: ./run test

  windows:
    runs-on: windows-latest
    env:
      # The runner's own MSYS2. With GCC, the destructors of thread_local objects can crash, and Qt has some.
      MSYSTEM: CLANG64
      CHERE_INVOKING: 1
    defaults:
      run:
        shell: C:\msys64\usr\bin\bash.exe -leo pipefail {0}
    steps:
      - uses: actions/checkout@v6
      - run: >
          pacman -Sy --noconfirm --needed
          mingw-w64-clang-x86_64-{clang,cmake,ninja,qt6-base,qt6-imageformats,qt6-tools,qt6-translations,ttf-dejavu}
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
      - uses: actions/checkout@v6
      - run: brew install ninja qt && brew install --cask font-dejavu
      - name: Build and test
        run: |
          cmake --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF -DCMAKE_PREFIX_PATH="$(brew --prefix qt)"
          cmake --build --preset release
          ctest --preset release --parallel 3
