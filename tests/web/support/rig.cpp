// What the browser tests need and diamond-relay does not offer.
//
// `phone-rig vocabulary` prints the relay's codes, and what the core makes of every mix of options.
// `phone-rig SEED` is a relay that reads `gate CODE` (answering the gate's port) and `name CODE URL`.

#include "core/base/json.h"
#include "core/messages/vocabulary.h"
#include "core/rules/board.h"
#include "core/rules/options.h"
#include "net/relay/relay.h"

#include <QCoreApplication>

#include <iostream>
#include <set>
#include <thread>

using namespace diamond;

namespace {

/// Every mix that an editor can reach, with where each choice leads from it.
json::Value mixesJson() {
    json::Value mixes;
    std::set<Options> seen{Options()};
    for (std::vector<Options> open{Options()}; !open.empty();) {
        const Options options = open.back();
        open.pop_back();
        json::Value choices;
        for (const OptionSchema& option : Variant::schema()) {
            if (!option.isOffered(options))
                continue;
            for (const std::string_view value : option.values) {
                if (!option.offers(options, value))
                    continue;
                const Options next = *changeOptions(options, wordsToChoose(options, option.key, value));
                choices.push_back(json::Value::array_t{option.key, value, optionsText(next)});
                if (seen.insert(next).second)
                    open.push_back(next);
            }
        }
        const json::Value traits{{"closesOtherCamps", Variant(options).closesOtherCamps()},
                                 {"locksGoal", Variant(options).locksGoal()},
                                 {"leavesOwnHalf", Variant(options).asksToLeaveOwnHalf()},
                                 {"sharesGoals", Board::of(options).sharesGoals()}};
        mixes.push_back(
            json::Value{{"rules", optionsText(options)}, {"traits", traits}, {"choices", choices}});
    }
    return mixes;
}

int obey(Relay& relay, const QStringList& words) {
    if (words.value(0) == "gate") {
        relay.setOutsideTables({words.value(1)});
        return relay.openGate({.isProxied = false});
    }
    relay.nameGate(QUrl(words.value(2)));
    return 0;
}

int serve(std::uint64_t seed) {
    RelayConfig config;
    config.port = 0;
    config.perAddress = 0;
    config.seed = seed;
    Relay relay(config);
    if (relay.start())
        return 1;
    std::cout << "listening on http://127.0.0.1:" << relay.port() << std::endl;
    std::thread reader([&relay] {
        for (std::string line; std::getline(std::cin, line);)
            QMetaObject::invokeMethod(&relay, [&relay, line] {
                std::cout << obey(relay, QString::fromStdString(line).split(' ')) << std::endl;
            });
        QMetaObject::invokeMethod(&relay, &QCoreApplication::quit);
    });
    const int status = QCoreApplication::exec();
    reader.join();
    return status;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    if (const QString argument = QCoreApplication::arguments().value(1); argument != "vocabulary")
        return serve(argument.toULongLong());
    const json::Value vocabulary{{"reasons", wireNames(Reason{})},
                                 {"rules", wireNames(Illegal{})},
                                 {"notices", wireNames(Happening{})},
                                 {"mixes", mixesJson()}};
    std::cout << json::textOf(vocabulary) << '\n';
    return 0;
}
