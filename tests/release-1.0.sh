#!/usr/bin/env bash
# Builds release 1.0 from this repository's history, and seats its programs at one table with today's.
# usage: tests/release-1.0.sh [BUILD_FOLDER], after the tests have been built there (by default build/).
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
new=$(realpath "${1:-build}")
old=$PWD/build-1.0

if [[ ! -d $old ]]; then
    mkdir "$old"
    git archive e3c9641 | tar -x -C "$old"
fi
cmake -S "$old" -B "$old/build" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0 \
    -DCMAKE_UNITY_BUILD=ON --log-level=WARNING
rm -f "$old/build/bin/diamond-relay"
cmake --build "$old/build" --target ui-tests

echo "Today's game and page with the relay of 1.0, and the page of 1.0 with today's relay:"
DIAMOND_OLD_BIN=$old/build/bin ctest --test-dir "$new" --output-on-failure --no-tests=error -R 'old_relay|ui/seats|phone/release'

echo "The game of 1.0, through its own tests, with today's relay:"
cp "$new/bin/diamond-relay" "$old/build/bin/"
QT_QPA_PLATFORM=offscreen "$old/build/tests/ui-tests" online_test \
    twoWindowsAndACpuFinishAGameAndPlayAgain theRoomSeatsACompanionAndPassesOnTheHost aRemovedGuestIsTold \
    chatIsPlainTextAndCanBeMuted takebackNeedsConsentAndResigningEndsTheGame \
    threePeopleCancelATakebackAndHearOfAResignation aGameThatIsResignedByLeavingIsInTheHistory \
    aKilledRelayLosesNothingAndTheResyncIsSilent aCpuStandsInUntilTheGuestReturns theLobbyListsLiveAndQuickPlayPairsUp
