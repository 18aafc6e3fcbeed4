#!/usr/bin/env bash
# check-conditionals.sh BUILD_FOLDER: finds `test ? bytes : "text"` in the tests of a build with the lint preset.
# GCC and Clang accept it, but to MSVC each arm converts to the other.
set -euo pipefail

text='ignoringParenImpCasts(anyOf(stringLiteral(), hasType(pointsTo(isAnyCharacter()))))'
bytes='hasType(hasUnqualifiedDesugaredType(recordType(hasDeclaration(namedDecl(hasName("QByteArray"))))))'
arms="anyOf(hasTrueExpression($text), hasFalseExpression($text))"
found=$(find "$1/tests" -path '*/Unity/*.cxx' -print0 | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-query -p "$1" --extra-arg=-w -c 'set traversal IgnoreUnlessSpelledInSource' \
    -c "match conditionalOperator(unless(isExpansionInSystemHeader()), $bytes, $arms)")
grep -q '^[0-9]* match' <<<"$found"
if grep -A 1 'binds here' <<<"$found" >&2; then
    echo "MSVC refuses these. Give both arms one type." >&2
    exit 1
fi
