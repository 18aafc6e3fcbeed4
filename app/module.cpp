// The page's WebAssembly module. resources/web/module-worker.js is on the other side.

#include "core/cpu/evaluation/embedded.h"
#include "core/cpu/search/fixed_search.h"
#include "core/engine/engine.h"
#include "core/host/page_host.h"

using namespace diamond;

namespace {

/// What the worker has last written.
std::string given;

} // namespace

extern "C" {

// The worker supplies these two.

/// Writes a file of resources/weights to room().
void loadNet(const char* name, std::size_t size);
void reply(const char* text, std::size_t size);

/// Where the worker is to write so many bytes.
char* room(std::size_t size) {
    given.assign(size, '\0');
    return given.data();
}

/// Takes a PageHost::Step, and replies with its Report.
void host() {
    static PageHost host;
    const std::string report = host.take(std::exchange(given, {}));
    reply(report.data(), report.size());
}

/// Takes a line of docs/developers/engine.md, or the trainer's `fixed-search`, for tests and benchmarks.
void engine() {
    static Engine engine(0);
    const std::string line = std::exchange(given, {});
    const std::string answer = line == "fixed-search" ? fixedSearch() : engine.answer(line).value_or("");
    reply(answer.data(), answer.size());
}
}

std::string diamond::weightsFile(std::string_view name) {
    loadNet(name.data(), name.size());
    return std::exchange(given, {});
}
