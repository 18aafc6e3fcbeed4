#include "ui/screens/review/adviser.h"

namespace diamond::ui {
namespace {

bool isAgainstAPerson(const KeptGame& game) {
    const Match& match = game.record.match;
    return game.seat && game.phase == Phase::Playing && game.hasOtherPeople() &&
           std::ranges::any_of(game.yours, [&](Seat seat) {
               return match.game().isRacing(seat) && !match.hasResigned(seat);
           });
}

} // namespace

bool Adviser::isBarred(const Services& services) {
    // A full disk keeps this window's game out of Your games.
    const Session* session = services.tables.current();
    return std::ranges::any_of(services.games.all(), isAgainstAPerson) ||
           (session && session->isOnline() &&
            isAgainstAPerson(KeptGame::online(session->seat(), session->table(), session->client().match())));
}

QString Adviser::whyBarred() {
    return tr("The engine is off while you have an online game against a person.");
}

Adviser::Adviser(Services& services) : m_services(services), m_isBarred(isBarred(services)) {
    connect(&services.games, &Games::changed, this, [this] {
        if (m_isBarred != isBarred(m_services))
            consider(std::optional(m_game));
    });
}

void Adviser::consider(const std::optional<Game>& game) {
    m_game = game;
    m_isBarred = isBarred(m_services);
    m_work.reset();
    m_findings.reset();
    if (game && !game->isOver() && !m_isBarred)
        m_work = keepAnalysing(m_services.shared.runtime.cpus, *game, [this](const Findings& found) {
            m_findings = found;
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

} // namespace diamond::ui
