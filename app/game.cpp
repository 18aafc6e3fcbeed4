#include "core/base/result.h"
#include "net/relay/config.h"
#include "net/relay/process/system.h"
#include "net/runtime/strings.h"
#include "ui/window/application.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <QSystemTrayIcon>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace diamond;
using namespace diamond::ui;

namespace {

constexpr std::string_view Usage = R"(Usage: diamond-game [--name NAME] [--relay URL] [INVITE or FILE]
       diamond-game [--name NAME] --host nearby|anywhere

The Diamond Game, for two to six: at one PC, against the CPU, or online.

  INVITE       An invite link to join
  FILE         A .diamond record to open
  --name NAME  Play under this name
  --relay URL  Open tables on this relay, instead of on this PC
  --host WHO   Open a table on this PC, and print "invite URL" whenever its link changes.
               "anywhere" lets friends in from the internet, and counts as an adult's consent:
               srv.us, Cloudflare, localhost.run or your router carries the game, and can
               read it. With srv.us, this PC keeps one address
  --help       Show this text
  --version    Show the version

An invite or a file on its own goes to the game's window, if one is open.
Any other start opens a new window, which is another guest.
)";

int refuse(const QString& why) {
    std::cerr << "diamond-game: " << cleanText(why).toStdString() << '\n';
    return 2;
}

/// What to do, or the status to exit with.
Result<Launch, int> readArguments() {
    QCommandLineParser parser;
    parser.addOptions({{"name", "", "NAME"},
                       {"relay", "", "URL"},
                       {"host", "", "WHO"},
                       {{"help", "h"}, ""},
                       {"version", ""}});
    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << (parser.isSet("help") ? Usage : "diamond-game " DIAMOND_VERSION "\n");
        return 0;
    }

    const QString given = parser.positionalArguments().value(0);
    // The running game has another working folder. Launchers before GLib 2.76 give the token only under X11's
    // name.
    Launch arguments{
        .toOpen = (QFileInfo::exists(given) ? QFileInfo(given).absoluteFilePath() : given).toStdString(),
        .activation = qEnvironmentVariable("XDG_ACTIVATION_TOKEN", qEnvironmentVariable("DESKTOP_STARTUP_ID"))
                          .toStdString()};
    if (parser.positionalArguments().size() > 1)
        return refuse("give one invite link or one file; see --help");
    if (!given.isEmpty() && !QFileInfo::exists(given) && !QUrl(given).isLocalFile() && !findInvite(given))
        return refuse(QString::fromStdString(inQuotes(given.toStdString())) +
                      " is neither an invite link nor a file");
    if (parser.isSet("name")) {
        const Result<std::string, Reason> name = checkName(parser.value("name"));
        if (!name)
            return refuse(QString("--name takes 1 to %1 characters").arg(limits::NameLength));
        arguments.name = *name;
    }
    if (parser.isSet("relay")) {
        if (!parseRelay(parser.value("relay")))
            return refuse("--relay takes an address such as https://relay.example.org");
        arguments.relay = parser.value("relay").toStdString();
    }
    if (parser.isSet("host")) {
        arguments.host = parser.value("host").toStdString();
        if (arguments.host != "nearby" && arguments.host != "anywhere")
            return refuse("--host takes nearby or anywhere");
        if (!given.isEmpty())
            return refuse("--host opens a new table, and takes no invite link or file");
    }
    return arguments;
}

void report(const QString& line, bool isError) {
    if (isError)
        refuse(line);
    else
        std::cout << line.toStdString() << '\n' << std::flush;
}

QDir dataFolder() {
    const QString given = qEnvironmentVariable("DIAMOND_DATA");
    return given.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                           : QDir(given).absolutePath();
}

/// On Windows the game has no console. Its answers go to the one that started it, unless they are redirected.
void borrowConsole() {
#ifdef Q_OS_WIN
    const bool redirected = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN ||
                            GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (!redirected && AttachConsole(ATTACH_PARENT_PROCESS)) {
        std::ignore = std::freopen("CONOUT$", "w", stdout);
        std::ignore = std::freopen("CONOUT$", "w", stderr);
    }
#endif
}

} // namespace

int main(int argc, char* argv[]) {
    borrowConsole();
    QCoreApplication::setApplicationName("diamond-game");
    // All up to the window needs no display.
    std::optional<QCoreApplication> early(std::in_place, argc, argv);
    const Result<Launch, int> launch = readArguments();
    if (!launch)
        return launch.error();
    SingleInstance instance(dataFolder());
    const SingleInstance::Outcome outcome = instance.claim(*launch, report);
    if (outcome == SingleInstance::Outcome::HandedOver)
        return 0;
    early.reset();

    const QApplication qt(argc, argv);
    QApplication::setApplicationName("diamond-game");
    QApplication::setApplicationVersion(DIAMOND_VERSION);
    QApplication::setDesktopFileName("diamond-game");
    if (outcome == SingleInstance::Outcome::NoAnswer)
        return Application::explainNoAnswer(dataFolder());
    makeRoomForConnections(2 * GateConfig::MostConnections);
    Application application({dataFolder(), DIAMOND_DEFAULT_RELAY, QSystemTrayIcon::isSystemTrayAvailable()});
    instance.serve(application);
    application.open(*launch, report);
    return QApplication::exec();
}
