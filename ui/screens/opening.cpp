#include "ui/screens/opening.h"

#include "net/runtime/strings.h"
#include "ui/kit/labels.h"
#include "ui/library/carrying.h"
#include "ui/library/link_data.h"
#include "ui/library/record_file.h"
#include "ui/screens/entering.h"
#include "ui/screens/join_screen.h"
#include "ui/screens/leaving.h"
#include "ui/screens/people/carry_screen.h"
#include "ui/screens/review/review_screen.h"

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

void Opening::record(Shell& shell, const Result<Record, QString>& read, const Leave& leave) {
    if (read && (read->match.isOver() || read->notes))
        leave(shell, [&shell, record = *read] { ReviewScreen::open(shell, record); });
    else
        resume(shell, read, leave);
}

void Opening::replay(Shell& shell, const QString& link, const Leave& leave) {
    const QByteArray bytes = ReplayLink.bytesIn(link);
    const Result<Record, QString> read =
        bytes.isEmpty() ? tr("This link holds no game, or it is incomplete.") : RecordFile::parse(bytes);
    if (read)
        leave(shell, [&shell, record = *read] { ReviewScreen::open(shell, record); });
    else
        record(shell, read);
}

void Opening::resume(Shell& shell, const Result<Record, QString>& read, const Leave& leave) {
    if (!read) {
        shell.ask({tr("That game can't be opened"), read.error()});
        return;
    }
    Record record = *read;
    // A file can be opened again and again, so only a game from its first move counts.
    if (record.match.ply() > 0)
        setPractice(record, true);
    leave(shell, [&shell, record] { shell.services().tables.playOffline(record); });
}

void Opening::invite(Shell& shell, const QString& text, const Leave& leave) {
    const Session* session = shell.services().tables.current();
    const Invite invite = *findInvite(text);
    const Action join = [&shell, text] { JoinScreen::joinAtOnce(shell, text); };
    if (!session || !session->isOnline() || invite.code != session->code())
        return leave(shell, join);
    // The link may be the table's new address, or bring a watcher a seat.
    if (!session->client().isLive() || (!invite.pass.isEmpty() && session->table().yours.empty()))
        Entering::join(shell, invite);
    else
        shell.notify(tr("You are already at this table."));
}

void Opening::file(Shell& shell, const QString& path, const Leave& leave) {
    // A browser or a messenger may have added to the ending.
    if (QFileInfo(path).fileName().contains(Carrying::Suffix, Qt::CaseInsensitive))
        CarryScreen::offerToTakeIn(shell, Carrying::fromFile(path));
    else
        record(shell, RecordFile::read(path), leave);
}

void Opening::text(Shell& shell, const QString& text) {
    if (Carrying::hasLink(text))
        return CarryScreen::offerToTakeIn(shell, Carrying::fromLink(text));
    const Result<Record, QString> read = RecordFile::parse(text.toUtf8());
    if (!read && ReplayLink.isIn(text))
        return replay(shell, text, Leaving::table);
    if (!read && findInvite(text))
        invite(shell, text, Leaving::table);
    else
        record(shell, read);
}

void Opening::fromDesktop(Shell& shell, const QString& argument) {
    const QUrl url(argument);
    const QString path = url.isLocalFile() ? url.toLocalFile() : argument;
    const auto asking = [](const QString& title) {
        return [title](Shell& window, const Action& then) { Leaving::whenInterrupted(window, title, then); };
    };
    if (const std::optional<Invite> found = findInvite(argument); found && !QFileInfo::exists(path))
        invite(shell, argument, asking(tr("Go to table %1?").arg(spacedCode(found->code))));
    else if (ReplayLink.isIn(argument))
        replay(shell, argument, asking(tr("Open this game?")));
    else if (Carrying::hasLink(argument))
        text(shell, argument);
    else
        file(shell, path,
             asking(tr("Open “%1”?").arg(isolated(shortened(cleanText(QFileInfo(path).fileName()), 40)))));
}

void Opening::chooseFileToOpen(Shell& shell) {
    QFileDialog* dialog =
        recordDialog(shell, tr("Open a file"),
                     {tr("Diamond Game files (*.diamond *.diamond-person)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [&shell](const QString& path) { file(shell, path); });
    dialog->open();
}

void Opening::chooseFileToSave(Shell& shell, const Record& record) {
    chooseFileToSave(shell, tr("Diamond Game records (*.diamond)"),
                     shell.services().clock.date().date().toString(Qt::ISODate) + ".diamond",
                     [record](const QString& path) { return RecordFile::write(path, record); });
}

void Opening::chooseFileToSave(Shell& shell, const QString& filter, const QString& name,
                               const std::function<std::optional<QString>(const QString&)>& write) {
    QFileDialog* dialog = recordDialog(shell, tr("Save a file"), {filter});
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [&shell, write](const QString& path) {
        if (const std::optional<QString> error = write(path))
            shell.ask({tr("It wasn't saved"), *error});
        else
            shell.notify(tr("Saved."));
    });
    dialog->open();
}

} // namespace diamond::ui
