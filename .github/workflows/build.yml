name: Build, test and package

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The packages are tied to the Qt of the release that builds them.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/diamond-*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows
            os: windows-2022
            options: -DCMAKE_CXX_COMPILER=cl
          - name: macos
            os: macos-15
            options: -DCMAKE_OSX_ARCHITECTURES='arm64;x86_64' -DCMAKE_OSX_DEPLOYMENT_TARGET=13.3
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      QT_RELEASE: 6.8.3
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Fetch Qt's licence texts
        uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          ref: v${{ env.QT_RELEASE }}
          sparse-checkout: LICENSES
          path: build-qtbase
      - name: Fetch Qt Multimedia's, and FFmpeg's
        uses: actions/checkout@v4
        with:
          repository: qt/qtmultimedia
          ref: v${{ env.QT_RELEASE }}
          sparse-checkout: |
            LICENSES
            src/3rdparty/ffmpeg
          path: build-qtmultimedia
      - run: cp -R build-qtmultimedia/LICENSES/. build-qtmultimedia/src/3rdparty/ffmpeg build-qtbase/LICENSES/
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_RELEASE }}
          modules: qtwebsockets qtmultimedia
          cache: true
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'macOS'
        run: brew install zbar
      - name: Build
        run: |
          cmake --preset release -DDIAMOND_QT_LICENCES="$PWD/build-qtbase/LICENSES" ${{ matrix.options }}
          cmake --build --preset release
      - name: Test
        run: |
          npm ci --no-audit --no-fund
          ctest --preset release --parallel 2
      - name: Package
        run: cmake -E chdir build cpack -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/packages/diamond-*
          if-no-files-found: error
