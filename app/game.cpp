#include "core/rules/result.h"
#include "net/protocol/text.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

#include <iostream>

using namespace diamond;
using namespace diamond::ui;

namespace {

constexpr std::string_view Usage = R"(Usage: diamond-game [--name NAME] [--relay URL] [INVITE or FILE]

The Diamond Game, for two or three: at one PC, against the CPU, or online.

  INVITE       An invite link to join
  FILE         A .diamond record to open
  --name NAME  Play under this name
  --relay URL  Open tables on this relay, instead of on this PC
  --help       Show this text
  --version    Show the version
)";

struct Arguments {
    std::optional<QString> name;
    std::optional<QString> relay;
    QString toOpen;
};

int refuse(const QString& why) {
    std::cerr << "diamond-game: " << cleanText(why).toStdString() << '\n';
    return 2;
}

/// What to do, or the status to exit with. It needs no display.
Result<Arguments, int> readArguments(int argc, char** argv) {
    const QCoreApplication decoder(argc, argv);
    QCommandLineParser parser;
    parser.addOptions({{"name", "", "NAME"}, {"relay", "", "URL"}, {{"help", "h"}, ""}, {"version", ""}});
    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << (parser.isSet("help") ? Usage : "diamond-game " DIAMOND_VERSION "\n");
        return 0;
    }

    Arguments arguments{.toOpen = parser.positionalArguments().value(0)};
    if (parser.positionalArguments().size() > 1)
        return refuse("give one invite link or one file; see --help");
    if (const QString& given = arguments.toOpen;
        !given.isEmpty() && !QFileInfo::exists(given) && !QUrl(given).isLocalFile() && !findInvite(given))
        return refuse(QString::fromStdString(inQuotes(given.toStdString())) +
                      " is neither an invite link nor a file");
    if (parser.isSet("name")) {
        const Result<QString, Reason> name = checkName(parser.value("name"));
        if (!name)
            return refuse(QString("--name takes 1 to %1 characters").arg(limits::NameLength));
        arguments.name = *name;
    }
    if (parser.isSet("relay")) {
        if (!parseRelay(parser.value("relay")))
            return refuse("--relay takes an address such as https://relay.example.org");
        arguments.relay = parser.value("relay");
    }
    return arguments;
}

} // namespace

int main(int argc, char* argv[]) {
    const Result<Arguments, int> arguments = readArguments(argc, argv);
    if (!arguments)
        return arguments.error();

    const QApplication application(argc, argv);
    QApplication::setApplicationName("diamond-game");
    QApplication::setApplicationVersion(DIAMOND_VERSION);
    Services services(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    if (arguments->name && services.settings.get(setting::Name).isEmpty())
        services.settings.set(setting::Name, *arguments->name);
    if (arguments->name)
        services.settings.setForNow(setting::Name, *arguments->name);
    if (arguments->relay)
        services.settings.setForNow(setting::Relay, *arguments->relay);

    MainWindow window(services);
    window.show();
    if (!arguments->toOpen.isEmpty())
        window.openArgument(arguments->toOpen);
    return QApplication::exec();
}
