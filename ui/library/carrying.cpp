#include "ui/library/carrying.h"

#include "core/base/json.h"
#include "core/record/unicode.h"
#include "ui/library/files.h"
#include "ui/library/link_data.h"

namespace diamond::ui {
namespace {

constexpr int MostCarriedBytes = 1 << 24;
constexpr LinkData PersonLink{QLatin1String("#person="), MostCarriedBytes};

} // namespace

QByteArray Carrying::fileOf(const CarriedProgress& carried) {
    return QByteArray::fromStdString(json::textOf(json::write(carried)));
}

QString Carrying::linkOf(const CarriedProgress& carried, const QUrl& page) {
    // No game takes less than this, and packing a long history only to drop it would be slow.
    constexpr int LeastPerGame = 16;
    if (std::ssize(carried.games) * LeastPerGame > LinkData::Longest)
        return {};
    return PersonLink.linkOf(fileOf(carried), page);
}

bool Carrying::hasLink(const QString& text) {
    return PersonLink.isIn(text);
}

Result<CarriedProgress, QString> Carrying::fromFile(const QString& path) {
    const std::optional<QByteArray> bytes = Files::read(path, MostCarriedBytes + 1);
    return bytes ? fromBytes(*bytes) : tr("The file can't be read.");
}

Result<CarriedProgress, QString> Carrying::fromLink(const QString& text) {
    return fromBytes(PersonLink.bytesIn(text));
}

Result<CarriedProgress, QString> Carrying::fromBytes(const QByteArray& bytes) {
    if (bytes.size() > MostCarriedBytes)
        return tr("It is too large to be someone's progress.");
    const Result<std::u32string> text = decodeText(bytes.toStdString());
    CarriedProgress carried;
    const bool isWhole = text && json::fill(json::parse(toUtf8(*text)), carried);
    if (carried.format > CarriedProgress::Format)
        return tr("It comes from a newer version of the game. Update, and try again.");
    carried.person = carried.person.checked();
    const auto isCrowded = [](const GameResult& game) { return game.seats.size() > MaxSeats; };
    if (!isWhole || carried.person.id.empty() || std::ranges::any_of(carried.games, isCrowded))
        return tr("It is damaged, or has been cut short. Make it again on the other device.");
    return carried;
}

} // namespace diamond::ui
