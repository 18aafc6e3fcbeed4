#include "core/record/players.h"
#include "core/record/record.h"
#include "tests/fuzz/fuzz.h"

using namespace diamond;
using test::require;

/// Any bytes are refused with a reason, or are a game that survives being saved.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Result<Record> record = readRecord({reinterpret_cast<const char*>(data), size});
    if (!record) {
        const std::string why = describe(record.error());
        require(!why.empty() && why.find('\n') == std::string::npos, "an error is one line");
        return 0;
    }
    const std::string saved = writeRecord(*record);
    const Result<Record> again = readRecord(saved);
    require(static_cast<bool>(again), "a saved record can be read");
    require(again->match.moves() == record->match.moves() &&
                again->match.resigned() == record->match.resigned() &&
                again->match.game().position() == record->match.game().position(),
            "the game is the same");
    require(playersOf(*again) == playersOf(*record), "the players are the same");
    require(treeOf(*again) == treeOf(*record), "the variations and comments are the same");
    require(writeRecord(*again) == saved, "saving again changes nothing");
    return 0;
}
