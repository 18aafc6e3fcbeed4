#include "ui/screens/people/carry_screen.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/library/carrying.h"
#include "ui/library/files.h"
#include "ui/screens/opening.h"
#include "ui/screens/room/qr_view.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>

namespace diamond::ui {

CarryScreen::CarryScreen(Shell& shell) : Screen(shell), m_carried(services().scorebook.carriedBy(person())) {
    frame(tr("Another device"),
          centred(column({scrolling(column({outwardCard(), inwardCard(), Stretch}, 10))}), 760));
}

QWidget* CarryScreen::outwardCard() {
    const Result<QUrl, QString> page = services().page(*this);
    const QString link = page ? Carrying::linkOf(m_carried, *page) : QString();
    auto* code = new QrView(scaled(320));
    code->setText(link);
    code->setAccessibleName(tr("The link as a QR code"));
    QPushButton* copy = button(
        tr("Copy the link"),
        [this, link] { shell().copy(link, tr("Link copied. Open it on your other device.")); }, "primary",
        "link");
    QString advice = link.isEmpty() ? tr("Save a file, and open it in the game on the other device.")
                                    : tr("Open the link or the file in the game on the other device. Nothing "
                                         "counts twice, however often you do it.");
    if (!services().tables.homeRelay() && !link.isEmpty())
        advice += "\n\n" + tr("The link opens on this Wi-Fi while this screen is on show. Anywhere else, "
                              "paste it into Join.");
    QWidget* whole = card(stacking(
        row({{column({paragraph(tr("Take %1's progress along").arg(Words::person(person())), "heading"),
                      paragraph(advice, "muted"), Stretch, copy,
                      button(
                          tr("Save a file…"), [this] { save(); }, "", "folder")}),
              1},
             code},
            14)));
    code->setHidden(code->isBlank());
    copy->setHidden(link.isEmpty());
    return whole;
}

QWidget* CarryScreen::inwardCard() {
    const auto paste = [this] {
        const QString text = QApplication::clipboard()->text();
        offerToTakeIn(shell(), Carrying::hasLink(text) ? Carrying::fromLink(text)
                                                       : tr("Copy the link from the other device first."));
    };
    return card(
        column({paragraph(tr("Bring someone's progress here"), "heading"),
                row({button(tr("Paste a link"), paste, "", "link"),
                     button(
                         tr("Open a file…"), [this] { Opening::chooseFileToOpen(shell()); }, "", "folder"),
                     Stretch})}));
}

void CarryScreen::save() {
    // A name may hold anything, and a file's may not.
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    Opening::chooseFileToSave(
        shell(), tr("Diamond Game progress (*.diamond-person)"),
        Words::person(person()).replace(unsafe, " ").trimmed() + '.' + Carrying::Suffix,
        [bytes = Carrying::fileOf(m_carried)](const QString& path) { return Files::write(path, bytes); });
}

void CarryScreen::offerToTakeIn(Shell& shell, const Result<CarriedProgress, QString>& read) {
    if (!read) {
        shell.ask({tr("That progress can't be brought here"), read.error()});
        return;
    }
    const auto takeIn = [&shell, carried = *read] {
        Services& services = shell.services();
        services.who.choose(services.scorebook.takeIn(carried));
        shell.showTop();
        shell.notify(tr("%1's progress is here.").arg(Words::person(services.who.person())));
    };
    shell.ask({tr("Bring %1's progress here?").arg(Words::person(read->person)),
               tr("If they play here already, it is added to what they have."),
               {{tr("Bring it"), takeIn}, {tr("Cancel")}}});
}

} // namespace diamond::ui
