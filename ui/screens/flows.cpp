#include "ui/screens/flows.h"

#include "net/protocol/text.h"
#include "ui/kit/fields.h"
#include "ui/screens/join_screen.h"
#include "ui/screens/review/review_screen.h"
#include "ui/storage/record_file.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QStandardPaths>

namespace diamond::ui {
namespace {

QFileDialog* recordDialog(Shell& shell, const QString& title, const QStringList& filters) {
    auto* dialog = new QFileDialog(shell.screen()->window(), title,
                                   QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

} // namespace

void Flows::withName(Shell& shell, const Action& then) {
    Settings& settings = shell.services().settings;
    if (checkName(settings.get(setting::Name)))
        return then();
    auto* field = new TextField(tr("Your name"));
    field->limitTo(limits::NameLength);
    const auto accept = [&shell, &settings, field, then] {
        settings.set(setting::Name, cleanText(field->text()));
        withName(shell, then);
    };
    shell.ask({tr("What is your name?"),
               tr("The others at the table will see it. A nickname is fine."),
               {{tr("OK"), accept}, {tr("Cancel")}},
               field});
}

void Flows::enter(Shell& shell, const Destination& destination, const Complaint& complain) {
    withName(shell, [&shell, destination, complain] {
        Tables& tables = shell.services().tables;
        Sheet* waiting = shell.ask({tr("Connecting…"),
                                    destination.relay.value_or(QUrl()).authority(),
                                    {{tr("Cancel"), [&tables] { tables.cancelEntry(); }}}});
        QObject::connect(
            &tables, &Tables::entryFailed, waiting,
            [&shell, waiting, complain](const QString& why) {
                waiting->dismiss();
                if (complain)
                    complain(why);
                else
                    shell.ask({tr("Couldn't get to the table"), why});
            },
            Qt::SingleShotConnection);
        tables.enter(destination);
    });
}

void Flows::openTable(Shell& shell, const std::optional<QUrl>& relay) {
    const auto offerToHost = [&shell](const QString& why) {
        shell.ask({tr("Couldn't open a table"),
                   why,
                   {{tr("Host on this PC"), [&shell] { openTable(shell, {}); }}, {tr("Cancel")}}});
    };
    enter(shell, {relay, request::Open{.rules = "players=3"}}, relay ? offerToHost : Complaint());
}

void Flows::leaveTable(Shell& shell, const Action& then) {
    Tables& tables = shell.services().tables;
    const auto leaving = [&tables, then](bool resigning) -> Action {
        return [&tables, then, resigning] {
            tables.leave(resigning);
            if (then)
                then();
        };
    };
    const Session* session = tables.current();
    if (session && session->hostsOthers())
        shell.ask({tr("Leave the table?"),
                   tr("This PC holds the table. Your guests can't play on until you return to it."),
                   {{tr("Leave"), leaving(false)}, {tr("Stay")}}});
    else if (session && session->isOnline() && !session->racingSeats().empty())
        shell.ask(
            {tr("Leave the game?"),
             tr("If you leave for now, your seat is kept, and the others can let a CPU stand in."),
             {{tr("Leave for now"), leaving(false)}, {tr("Resign and leave"), leaving(true)}, {tr("Stay")}}});
    else
        leaving(false)();
}

void Flows::copyInvite(Shell& shell, const Session& session) {
    QApplication::clipboard()->setText(session.table().invite);
    shell.notify(tr("Link copied. Paste it to your friends."));
}

void Flows::removeGuest(Shell& shell, int guest, const QString& name) {
    shell.ask({tr("Remove %1?").arg(name),
               tr("They can't come back to this table. In a game, a CPU takes their seat."),
               {{tr("Remove"), sending(shell, request::Remove{guest})}, {tr("Cancel")}}});
}

Action Flows::sending(Shell& shell, const Request& request) {
    return [&shell, request] {
        if (const Session* session = shell.services().tables.current())
            session->client().send(request);
    };
}

void Flows::openRecord(Shell& shell, const Result<Record, QString>& record) {
    if (!record) {
        shell.ask({tr("That game can't be opened"), record.error()});
        return;
    }
    leaveTable(shell, [&shell, record = *record] {
        if (record.match.isOver())
            shell.open<ReviewScreen>(record);
        else
            shell.services().tables.playOffline(record);
    });
}

void Flows::openText(Shell& shell, const QString& text) {
    const Result<Record, QString> record = RecordFile::parse(text.toUtf8());
    if (!record && findInvite(text))
        leaveTable(shell, [&shell, text] { JoinScreen::joinAtOnce(shell, text); });
    else
        openRecord(shell, record);
}

void Flows::chooseFileToOpen(Shell& shell) {
    QFileDialog* dialog =
        recordDialog(shell, tr("Open a game"), {tr("Diamond Game records (*.diamond)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [&shell](const QString& path) { openRecord(shell, RecordFile::read(path)); });
    dialog->open();
}

void Flows::chooseFileToSave(Shell& shell, const Record& record) {
    QFileDialog* dialog = recordDialog(shell, tr("Save the game"), {tr("Diamond Game records (*.diamond)")});
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("diamond");
    dialog->selectFile(QDate::currentDate().toString(Qt::ISODate) + ".diamond");
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [&shell, record](const QString& path) {
        if (const std::optional<QString> error = RecordFile::write(path, record))
            shell.ask({tr("The game wasn't saved"), *error});
        else
            shell.notify(tr("Saved."));
    });
    dialog->open();
}

} // namespace diamond::ui
