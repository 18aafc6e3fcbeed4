#include "net/relay/relay.h"
#include "net/relay/process/arguments.h"
#include "net/relay/process/epoll_dispatcher.h"
#include "net/relay/process/keep_awake.h"
#include "net/relay/process/system.h"

#include <QCoreApplication>

#include <iostream>

using namespace diamond;

namespace {

int fail(const QString& message, int status) {
    std::cerr << "diamond-relay: " << QString(message).replace('\n', ' ').toStdString() << '\n';
    return status;
}

int serve(const RelayCommand& command) {
    RelayConfig config = command.config;
    logToStandardError();
    quitOnSignals();
    const int wanted = config.maxConnections;
    config.maxConnections = makeRoomForConnections(wanted);

    Relay relay(config);
    if (const std::optional<RelayError> error = relay.start())
        return fail(error->detail, 1);
    if (config.maxConnections < wanted)
        qWarning("the limit on open files allows only %d connections", config.maxConnections);
    if (config.dataDir.isEmpty())
        qWarning("nothing is stored, so the tables end with the relay");
    else
        qInfo("the tables are kept in %s", qUtf8Printable(config.dataDir));
    std::optional<KeepAwake> keepAwake;
    if (!command.keepAwake.isEmpty())
        keepAwake.emplace(command.keepAwake, [&relay] { return relay.connections() > 0; });

    QUrl url(config.keyFile.isEmpty() ? "http:" : "https:");
    url.setHost(config.address == QHostAddress::Any ? "::" : config.address.toString());
    url.setPort(relay.port());
    std::cout << "listening on " << url.toString().toStdString() << std::endl;
    qInfo("diamond-relay " DIAMOND_VERSION " has started");
    const int status = QCoreApplication::exec();
    qInfo("closing");
    return status;
}

} // namespace

int main(int argc, char* argv[]) {
#ifdef Q_OS_LINUX
    // Spares a server Qt's complaint about a locale that is not UTF-8.
    qputenv("LC_ALL", "C.UTF-8");
#endif
    useEpollDispatcher();
    const QCoreApplication application(argc, argv);
    const Result<RelayCommand, QString> command = parseRelayArguments(QCoreApplication::arguments());
    if (!command)
        return fail(command.error() + "; see --help", 2);
    switch (command->action) {
    case RelayCommand::Action::Serve: return serve(*command);
    case RelayCommand::Action::ShowHelp: std::cout << relayUsage().toStdString(); break;
    case RelayCommand::Action::ShowVersion: std::cout << "diamond-relay " DIAMOND_VERSION "\n"; break;
    }
    return 0;
}
