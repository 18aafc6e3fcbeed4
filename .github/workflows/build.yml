name: Build, test and package

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # A repository variable of this name gives every player of the packages a relay, and so a lobby.
  DIAMOND_DEFAULT_RELAY: ${{ vars.DIAMOND_DEFAULT_RELAY }}

jobs:
  linux:
    runs-on: ubuntu-latest
    # The packages are tied to the Qt of the release that builds them.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/packages/diamond-*
          if-no-files-found: error
      - run: build/bin/diamond-site build/site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: build/site
          if-no-files-found: error

  # Windows and macOS have no toolchain for the phone page's module, and it is the same file everywhere.
  module:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: |
          source packaging/packages.sh
          install_packages core
          install_packages module
          cmake --preset release -DDIAMOND_QT=OFF -DDIAMOND_MODULE=ON
          cmake --build build --target diamond-module
      - uses: actions/upload-artifact@v7
        with:
          name: module
          path: build/module/core.wasm
          if-no-files-found: error

  desktop:
    needs: module
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows
            os: windows-2022
            triplet: x64-windows-static-md
            options: -DCMAKE_CXX_COMPILER=cl
          - name: macos
            os: macos-15
            # Homebrew's libraries are for one processor and the newest macOS, so they cannot go into the package.
            triplet: universal-osx
            options: -DCMAKE_OSX_ARCHITECTURES='arm64;x86_64' -DCMAKE_OSX_DEPLOYMENT_TARGET=13.3
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 75
    env:
      # Before 6.9.2, Qt links a framework that Xcode 26 no longer has.
      QT_RELEASE: 6.9.3
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: module
          path: build-module
      - name: Fetch Qt's licence texts
        uses: actions/checkout@v6
        with:
          repository: qt/qtbase
          ref: v${{ env.QT_RELEASE }}
          sparse-checkout: LICENSES
          path: build-qtbase
      - name: Fetch Qt Multimedia's, and FFmpeg's
        if: runner.os == 'macOS'
        uses: actions/checkout@v6
        with:
          repository: qt/qtmultimedia
          ref: v${{ env.QT_RELEASE }}
          sparse-checkout: |
            LICENSES
            src/3rdparty/ffmpeg
          path: build-qtmultimedia
      - if: runner.os == 'macOS'
        run: |
          cp -R build-qtmultimedia/LICENSES/. build-qtmultimedia/src/3rdparty/ffmpeg build-qtbase/LICENSES/
          brew install zbar
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_RELEASE }}
          modules: qtwebsockets ${{ runner.os == 'macOS' && 'qtmultimedia' || '' }}
          cache: true
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm install --global esbuild@0.25
      - if: runner.os == 'Windows'
        uses: TheMrMilchmann/setup-msvc-dev@v4
        with:
          arch: x64
      - name: Fetch vcpkg
        uses: actions/checkout@v6
        with:
          repository: microsoft/vcpkg
          ref: 9e593bb18ea69cc5095e012465dcd675a822ed0d # 2026.07.29
          path: build-vcpkg
      - name: Build the small libraries
        run: |
          build-vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build-vcpkg/vcpkg install --vcpkg-root=build-vcpkg --overlay-triplets=packaging/macos/triplets \
            --triplet=${{ matrix.triplet }} cxxopts miniupnpc nlohmann-json utfcpp zlib
      # vcpkg has no libnatpmp.
      - name: Build
        run: |
          cmake --preset release -DDIAMOND_QT_LICENCES="$PWD/build-qtbase/LICENSES" \
            -DDIAMOND_MODULE_FILE=build-module/core.wasm -DDIAMOND_NAT_PMP=OFF \
            --toolchain "$PWD/build-vcpkg/scripts/buildsystems/vcpkg.cmake" -DVCPKG_APPLOCAL_DEPS=OFF \
            -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }} ${{ matrix.options }}
          cmake --build --preset release
      - name: Test
        run: |
          npm ci --no-audit --no-fund
          ctest --preset release --parallel 2
      - name: Package
        run: cmake -E chdir build cpack -B packages
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: build/packages/diamond-*
          if-no-files-found: error

  pages:
    # Deploying fails in a repository that has not switched Pages on.
    if: >-
      github.event_name == 'push' && github.event.repository.has_pages &&
      github.ref_name == github.event.repository.default_branch
    needs: linux
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    concurrency: pages
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: "{linux,windows,macos}"
          path: build/packages
          merge-multiple: true
      - run: packaging/checksums.sh build/packages "$GITHUB_REF_NAME"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" build/packages/* --verify-tag
          --title "Diamond Game ${GITHUB_REF_NAME#v}"
          --notes "[Which file do I need?]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs/players/installing.md)"
