#include "net/relay/process/arguments.h"

#include "net/invite/invite.h"

#include <QCommandLineParser>
#include <QStandardPaths>

namespace diamond {
namespace {

constexpr quint16 DefaultPort = 8642;
constexpr auto APort = "a number from 0 to 65535";
constexpr int LargestCount = 1'000'000;

struct Setting {
    const char* name;
    /// Null for a switch.
    const char* valueName;
    QString help;
    /// What the value has to be, for the error.
    const char* expected;
    std::function<bool(RelayCommand&, const QString&)> read;
};

template <typename Number>
auto numberInto(Number RelayConfig::*member, int least, int most) {
    return [=](RelayCommand& command, const QString& text) {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        command.config.*member = static_cast<Number>(number);
        return isNumber && number >= least && number <= most;
    };
}

auto pathInto(QString RelayConfig::*member) {
    return [=](RelayCommand& command, const QString& text) {
        return !(command.config.*member = text).isEmpty();
    };
}

bool readPort(RelayCommand& command, const QString& text) {
    return numberInto(&RelayConfig::port, 0, 65535)(command, text);
}

bool readAddress(RelayCommand& command, const QString& text) {
    QHostAddress& address = command.config.address;
    const bool bracketed = text.startsWith('[') && text.endsWith(']');
    const bool isAddress =
        text == "localhost" || address.setAddress(bracketed ? text.mid(1).chopped(1) : text);
    if (address == QHostAddress::AnyIPv6) // To Qt, that would be IPv6 alone.
        address = QHostAddress::Any;
    return isAddress;
}

bool readUrl(QUrl& url, const QString& text) {
    url = parseRelay(text).value_or(QUrl());
    return text.contains("://") && !url.isEmpty();
}

bool readProxy(RelayCommand& command, const QString& text) {
    RelayConfig& config = command.config;
    // Qt would take "10.1" for a whole subnet, and trust more than was meant.
    const QString address = text.section('/', 0, 0);
    config.trustedProxies.append(QHostAddress::parseSubnet(text));
    return !config.trustedProxies.last().first.isNull() && (address.contains(':') || address.count('.') == 3);
}

bool readSeed(RelayCommand& command, const QString& text) {
    command.config.seed = parseNumber<std::uint64_t>(text.toStdString());
    return command.config.seed.has_value();
}

std::vector<Setting> settings() {
    const RelayConfig defaults;
    const auto byDefault = [](int value) { return QString(" (default %1)").arg(value); };
    return {
        {"listen", "ADDRESS", "The address to listen on; :: is all (default 127.0.0.1)", "an IP address",
         readAddress},
        {"port", "N", QString("The port; 0 picks a free one (default $PORT, or %1)").arg(DefaultPort), APort,
         readPort},
        {"data", "DIR", "Keep the tables here (default: the user's data folder, unless the port is 0)",
         "a folder", pathInto(&RelayConfig::dataDir)},
        {"no-data", nullptr, "Store nothing, so that the tables end with the relay", "",
         [](RelayCommand&, const QString&) { return true; }},
        {"public-url", "URL", "What invite links begin with, path prefix included", "an http or https URL",
         [](RelayCommand& command, const QString& text) { return readUrl(command.config.publicUrl, text); }},
        {"keep-awake", "URL", "While it has guests, fetch its own page at this outside address",
         "an http or https URL",
         [](RelayCommand& command, const QString& text) { return readUrl(command.keepAwake, text); }},
        {"trusted-proxy", "ADDRESS", "Believe X-Forwarded headers from this address or subnet; repeatable",
         "an IP address or a subnet", readProxy},
        {"cert", "FILE", "Speak TLS with this PEM certificate chain", "a file",
         pathInto(&RelayConfig::certificateFile)},
        {"key", "FILE", "The certificate's PEM key", "a file", pathInto(&RelayConfig::keyFile)},
        {"per-address", "N",
         "Sockets and open tables for one address; 0 lifts" + byDefault(defaults.perAddress),
         "a number from 0 to 1000000", numberInto(&RelayConfig::perAddress, 0, LargestCount)},
        {"max-connections", "N", "Connections in all" + byDefault(defaults.maxConnections),
         "a number from 1 to 1000000", numberInto(&RelayConfig::maxConnections, 1, LargestCount)},
        {"max-tables", "N", "Tables in memory" + byDefault(defaults.maxTables), "a number from 1 to 1000000",
         numberInto(&RelayConfig::maxTables, 1, LargestCount)},
        {"metrics", nullptr, "Serve /metrics in Prometheus's format", "",
         [](RelayCommand& command, const QString&) { return command.config.metrics = true; }},
        {"seed", "N", "For tests: the CPUs play the same moves in every run", "a whole number from 0",
         readSeed},
    };
}

/// One for each port, since a folder serves one relay. No link outlives a port that is picked anew each time.
QString usualDataDir(quint16 port) {
    const QString base = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return port == 0 ? QString() : base + "/diamond-relay/" + QString::number(port);
}

QString quotedWord(const QString& text) {
    return QString::fromStdString(inQuotes(text.toStdString()));
}

} // namespace

Result<RelayCommand, QString> parseRelayArguments(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions({QCommandLineOption(QStringList{"help", "h"}), QCommandLineOption("version")});
    for (const Setting& setting : settings())
        parser.addOption({setting.name, {}, QString(setting.valueName)});
    if (!parser.parse(arguments)) {
        const QStringList unknown = parser.unknownOptionNames();
        return unknown.isEmpty() ? parser.errorText().simplified().remove('.')
                                 : "unknown option " + quotedWord("--" + unknown.first());
    }
    if (!parser.positionalArguments().isEmpty())
        return "unknown argument " + quotedWord(parser.positionalArguments().first());
    if (parser.isSet("help") || parser.isSet("version"))
        return RelayCommand{parser.isSet("help") ? RelayCommand::Action::ShowHelp
                                                 : RelayCommand::Action::ShowVersion};

    RelayCommand command{.config = {.port = DefaultPort}};
    // Hosting services name the port in this way.
    if (const QString port = qEnvironmentVariable("PORT");
        !port.isEmpty() && !parser.isSet("port") && !readPort(command, port))
        return QString("PORT takes %1, not %2").arg(APort, quotedWord(port));
    for (const Setting& setting : settings()) {
        if (!parser.isSet(setting.name))
            continue;
        for (const QString& value : setting.valueName ? parser.values(setting.name) : QStringList{""})
            if (!setting.read(command, value))
                return QString("--%1 takes %2, not %3")
                    .arg(setting.name, setting.expected, quotedWord(value));
    }
    if (parser.isSet("cert") != parser.isSet("key"))
        return QString("--cert and --key go together");
    // The later one wins: the service and the container name a folder, and add their operator's options to
    // that.
    if (const QStringList given = parser.optionNames();
        given.lastIndexOf("no-data") > given.lastIndexOf("data"))
        command.config.dataDir.clear();
    else if (!parser.isSet("data"))
        command.config.dataDir = usualDataDir(command.config.port);
    return command;
}

QString relayUsage() {
    const auto line = [](const QString& option, const QString& help) {
        return "  --" + option.leftJustified(23) + help + '\n';
    };
    QString text = "Usage: diamond-relay [OPTION...]\n\n"
                   "Serves Diamond Game tables, and the page that plays them on a phone.\n\n";
    for (const Setting& setting : settings())
        text += line(setting.name + QString(' ') + setting.valueName, setting.help);
    return text + line("help", "Show this text") + line("version", "Show the version");
}

} // namespace diamond
