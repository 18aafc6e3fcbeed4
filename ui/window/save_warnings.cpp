#include "ui/window/save_warnings.h"

#include "ui/library/files.h"

namespace diamond::ui {

SaveWarnings::SaveWarnings(Shell& shell) : m_shell(shell) {
    connect(&shell.services().settings, &Settings::failed, this, [this](const QString& why) {
        if (!checkFolder())
            warn(tr("Your settings weren't saved"), why + "\n\n" + tr("They last until you quit."));
    });
    connect(&shell.services().tables, &Tables::saveFailed, this, [this](const QString& why) {
        if (!checkFolder())
            warn(tr("The game wasn't saved"),
                 why + "\n\n" + tr("You can play on. Saving is tried again with every move."));
    });
    // Queued, since the window is still being made, and has yet to take its language.
    QMetaObject::invokeMethod(
        this, [this] { checkFolder(); }, Qt::QueuedConnection);
}

bool SaveWarnings::checkFolder() {
    const std::optional<QString> obstacle = Files::obstacleIn(m_shell.services().settings.folder());
    if (const bool wasFailing = std::exchange(m_isFolderFailing, obstacle.has_value());
        obstacle && !wasFailing)
        warn(tr("Nothing can be saved"),
             *obstacle + "\n\n" + tr("You can play, but new games and settings are lost when you quit."));
    return m_isFolderFailing;
}

void SaveWarnings::warn(const QString& title, const QString& text) {
    if (m_unanswered.contains(std::pair(title, text)))
        return;
    m_unanswered.emplace_back(title, text);
    if (m_unanswered.size() == 1)
        showNext();
}

void SaveWarnings::showNext() {
    if (m_unanswered.isEmpty())
        return;
    const auto& [title, text] = m_unanswered.front();
    const Sheet* inFront =
        m_shell.sheet() ? m_shell.sheet()
                        : m_shell.ask({title, text, {{tr("OK"), [this] { m_unanswered.removeFirst(); }}}});
    connect(inFront, &QObject::destroyed, this, &SaveWarnings::showNext, Qt::QueuedConnection);
}

} // namespace diamond::ui
