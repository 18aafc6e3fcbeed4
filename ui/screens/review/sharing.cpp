#include "ui/screens/review/sharing.h"

#include "ui/kit/labels.h"
#include "ui/library/files.h"
#include "ui/library/link_data.h"
#include "ui/screens/firewall_notice.h"
#include "ui/screens/opening.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QPainter>

namespace diamond::ui {

void Sharing::copyLink(Shell& shell, const Record& record) {
    Services& services = shell.services();
    const std::optional<QUrl> relay = services.tables.homeRelay();
    const auto copy = [&shell, &services, relay,
                       text = QByteArray::fromStdString(writeSharedRecord(record))] {
        const Result<QUrl, QString> page = services.page(services.tables);
        const QString link = page ? ReplayLink.linkOf(text, *page) : QString();
        if (link.isEmpty()) {
            shell.ask(
                {tr("No link can be made"),
                 page ? tr("This game is too long for a link. Save it as a file instead.") : page.error()});
            return;
        }
        shell.copy(link, relay ? tr("Link copied. It opens the game's replay.")
                               : tr("Link copied. It opens on this Wi-Fi while this window is open. Anywhere "
                                    "else, paste it into Join."));
    };
    relay ? copy() : FirewallNotice().before(shell, copy);
}

QImage Sharing::pictureOf(const BoardScene& shown, const QString& caption) {
    constexpr int Side = 1000;
    const Marks& marks = shown.marks();
    BoardScene scene;
    const QRectF area(20, 20, Side - 40, Side - 40);
    scene.setArea(area);
    scene.setAngle(shown.angle());
    scene.setPosition(shown.position());
    scene.setMarks({.trail = marks.trail,
                    .trailSeat = marks.trailSeat,
                    .showsNames = marks.showsNames,
                    .isTakenBack = marks.isTakenBack});
    QImage picture(Side, Side, QImage::Format_RGB32);
    picture.fill(theme().page);
    QPainter painter(&picture);
    scene.render(&painter, area, area);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(36);
    painter.setFont(fittedFont(font, caption, 380));
    painter.setPen(theme().text);
    painter.drawText(24, 56, caption);
    painter.end();
    return picture;
}

void Sharing::copyPicture(Shell& shell, const QImage& picture) {
    QApplication::clipboard()->setImage(picture);
    shell.notify(tr("The picture is copied."));
}

void Sharing::savePicture(Shell& shell, const QImage& picture) {
    QBuffer png;
    picture.save(&png, "PNG");
    Opening::chooseFileToSave(
        shell, tr("Pictures (*.png)"), shell.services().clock.date().date().toString(Qt::ISODate) + ".png",
        [bytes = png.data()](const QString& path) { return Files::write(path, bytes); });
}

} // namespace diamond::ui
