#!/usr/bin/env bash
# Remakes the pictures in docs/pictures/ from those that the tests take. Needs ImageMagick, and `npm ci`.
# Usage: packaging/make-screenshots.sh [BUILD_FOLDER], after building ui-tests and diamond-relay there.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

shots=$(mktemp -d)
trap 'rm -rf "$shots"' EXIT
build=${1:-build}
take() { DIAMOND_SCREENSHOTS=$shots QT_QPA_PLATFORM=offscreen "$build/tests/ui-tests" "$@"; }
take table_look_test yourGoalIsFlaggedAndEveryRivalsLastMoveShows aLongChainBuildsUpInSparkleAndSound \
    theResultPraisesAndReplaysTheBestChain:won
take learning_test theReviewAsksBeforeItTellsAndKeepsItsPlace
take analysis_test theEngineDrawsThreeLinesAndEachRivalsThreat
DIAMOND_RELAY=$build/bin/diamond-relay node tests/web/picture.mjs "$shots/phone.png"

convert "$shots/home.png" -strip docs/pictures/home.png
# Without the strip of notices, which says that the test's game is practice.
convert "$shots/table-light.png" -gravity south -chop 0x32 -strip docs/pictures/table.png
convert "$shots/result-won.png" -strip docs/pictures/result.png
convert "$shots/review-tells.png" -strip docs/pictures/review.png
convert "$shots/analysis.png" -strip docs/pictures/analysis.png
convert "$shots/phone.png" -strip docs/pictures/phone.png
convert -delay 4 "$shots"/chain-*.png \( +clone -set delay 120 \) +dither -layers OptimizeFrame docs/pictures/chain.gif
