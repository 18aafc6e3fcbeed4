#include "net/relay/metrics.h"

namespace diamond {
namespace {

QByteArray heading(const QByteArray& name, const char* help) {
    const char* type = name.endsWith("_total") ? "counter" : "gauge";
    return "# HELP " + name + ' ' + help + "\n# TYPE " + name + ' ' + type + '\n';
}

QByteArray series(const QByteArray& name, const char* help, quint64 value) {
    return heading(name, help) + name + ' ' + QByteArray::number(value) + '\n';
}

template <typename Label>
QByteArray seriesBy(const char* label, const QByteArray& name, const char* help, const auto& values) {
    QByteArray text = heading(name, help);
    for (std::size_t index = 0; index < values.size(); ++index)
        text += name + '{' + label + "=\"" + std::string(wireName(static_cast<Label>(index))).c_str() +
                "\"} " + QByteArray::number(values[index]) + '\n';
    return text;
}

} // namespace

QByteArray Metrics::text(const Gauges& now) const {
    return series("diamond_connections", "Connections, those in their handshake included.", now.connections) +
           seriesBy<Phase>("phase", "diamond_tables", "Tables held.", now.tables) +
           series("diamond_tables_opened_total", "Tables opened.", tablesOpened) +
           series("diamond_messages_total", "Messages received.", messages) +
           series("diamond_moves_total", "Moves played, by people and CPUs.", moves) +
           series("diamond_store_failures_total", "Changes that could not be stored.", storeFailures) +
           series("diamond_store_failing", "1 while the last write has failed.", now.cannotStore ? 1 : 0) +
           series("diamond_silent_links_total", "Sockets dropped for silence.", silentLinks) +
           series("diamond_slow_readers_total", "Sockets dropped for their backlog.", slowReaders) +
           seriesBy<Reason>("reason", "diamond_refusals_total", "Refusals sent.", refusals);
}

} // namespace diamond
