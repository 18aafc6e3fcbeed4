#!/usr/bin/env bash
# Remakes the pictures in docs/pictures/ from those that the window's tests take. Needs ImageMagick.
# Usage: packaging/make-screenshots.sh [BUILD_FOLDER], after building ui-tests there.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

shots=$(mktemp -d)
trap 'rm -rf "$shots"' EXIT
for test in table_look_test learning_test analysis_test; do
    DIAMOND_SCREENSHOTS=$shots QT_QPA_PLATFORM=offscreen "${1:-build}/tests/ui-tests" $test
done

convert "$shots/home.png" -strip docs/pictures/home.png
convert "$shots/table-light.png" -strip docs/pictures/table.png
convert "$shots/result-won.png" -strip docs/pictures/result.png
convert "$shots/review-tells.png" -strip docs/pictures/review.png
convert "$shots/analysis.png" -strip docs/pictures/analysis.png
convert -delay 4 "$shots"/chain-*.png \( +clone -set delay 120 \) +dither -layers OptimizeFrame docs/pictures/chain.gif
