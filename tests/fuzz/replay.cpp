#include "tests/fuzz/fuzz.h"

#include <filesystem>
#include <fstream>
#include <vector>

/// Stands in for libFuzzer: gives the target each file of a folder.
int main(int argc, char* argv[]) {
    diamond::test::require(argc == 2 && !std::filesystem::is_empty(argv[1]), "one folder of inputs is named");
    for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
        std::ifstream file(entry.path(), std::ios::binary);
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
}
