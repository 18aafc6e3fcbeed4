#include "ui/library/own_analysis.h"

#include "core/record/players.h"
#include "core/tutor/kept_review.h"
#include "net/runtime/strings.h"

namespace diamond::ui {
namespace {

/// A board without a game begins afresh, and notes are shown as they came, so neither has a mark.
QString markOfAnalysed(const Record& game) {
    return game.match.ply() == 0 || game.notes ? QString()
                                               : "-of-" + qstring(reviewId(game.match, pliesByCpu(game)));
}

} // namespace

QString pathOfAnalysis(const History& history, const Record& game) {
    const QString mark = markOfAnalysed(game);
    const QStringList found = mark.isEmpty() ? QStringList() : history.paths().filter(mark);
    return found.isEmpty() ? QString() : found.back();
}

QString pathForNewAnalysis(const History& history, const Record& game) {
    QString path = history.pathForAnalysis();
    path.insert(path.lastIndexOf('.'), markOfAnalysed(game));
    return path;
}

} // namespace diamond::ui
