#include "core/scene/scene.h"
#include "core/table/dispatch.h"
#include "core/table/presence.h"
#include "core/table/runner.h"
#include "net/client/table_client.h"
#include "net/invite/proof.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/table_invariants.h"

#include <QCoreApplication>

using namespace diamond;
using test::require;

namespace {

/// A relay that says whatever the input does.
class ScriptedLink : public Link {
public:
    bool isOnline() const override { return true; }
    bool isUp() const override { return true; }
    void send(const Request& request) override {
        require(static_cast<bool>(decodeRequest(encodeRequest(request))), "a client's request can be read");
    }
};

Outcome act(Table& table, const Caller& caller, const std::string& frame) {
    if (frame == "wait")
        return passTime(table, caller.now);
    if (frame == "drop")
        return disconnect(table, caller);
    if (frame == "play" && table.phase == Phase::Playing)
        return playCpuMove(table, table.match.game().legalMoves()[0], caller.now);
    const Result<Request, BadRequest> request = decodeRequest(frame);
    if (!request)
        return request.error().reason;
    const std::string spelled = encodeRequest(*request);
    const Result<Request, BadRequest> again = decodeRequest(spelled);
    require(again && encodeRequest(*again) == spelled, "a request is read as it was written");
    if (const auto* join = std::get_if<request::Join>(&*request))
        return arrive(table, caller, {"Guest", *join});
    const Guest* guest = table.guest(caller.key);
    return guest && guest->connected ? dispatch(table, caller, *request) : Reason::NotAtTable;
}

} // namespace

/// Each line is one character that picks a guest, and a frame. A table gets it as that guest's request,
/// and a client as its relay's event.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static int argc = 0;
    static const QCoreApplication application(argc, nullptr);
    Table table = *openTable("K7MQ2XPD", {.rules = "board=diamond6"});
    TableClient client(std::make_unique<ScriptedLink>(), request::Join{table.code});
    Time now{};
    const QByteArray input(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    for (const QByteArray& line : input.split('\n')) {
        if (line.isEmpty())
            continue;
        const std::string frame = line.sliced(1).toStdString();
        if (const std::optional<Event> event = decodeEvent(frame)) {
            Q_EMIT client.link().received(*event);
            if (client.isMyTurn() && !client.may().takeback)
                client.play(client.match().game().legalMoves()[0]);
            continue;
        }
        const Caller caller{keyOf(QString::number(line[0] & 3)), now += Time(11'000),
                            [&] { return std::to_string(now.count()); }};
        Table next = table;
        if (!act(next, caller, frame).refusal)
            table = std::move(next);
    }
    // Once is enough, since every beginning of an input is an input too.
    const char* broken = test::brokenInvariant(table);
    require(!broken, broken);
    SceneFeed().after(viewOf(table, {table.opener, now}), table, table.opener);
    return 0;
}
