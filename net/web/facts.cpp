#include "net/web/facts.h"

#include "core/cpu/ladder.h"
#include "core/rules/game.h"
#include "core/rules/head_start.h"
#include "core/rules/options.h"
#include "net/protocol/limits.h"
#include "net/protocol/vocabulary.h"
#include "net/web/json.h"

namespace diamond {
namespace {

QJsonObject optionJson(const OptionSchema& option) {
    return {{"key", stringOf(option.key)},
            {"values", arrayOf(option.values, stringOf)},
            {"needs", stringOf(option.needs)},
            {"idleWith", stringOf(option.idleWith)},
            {"defaultsOtherwiseOn", arrayOf(option.defaultsOtherwiseOn, stringOf)},
            {"suggestedOn", arrayOf(option.suggestedOn, stringOf)}};
}

/// In the order of an editor: the rare ones last.
QJsonArray optionsJson() {
    QJsonArray options;
    for (const bool rare : {false, true})
        for (const OptionSchema& option : Variant::schema())
            if (option.rare == rare)
                options.append(optionJson(option));
    return options;
}

/// Whether the default rules have a trait, and each single word that turns that round.
QJsonObject traitJson(bool (*holds)(const Options&)) {
    const bool usual = holds({});
    QJsonArray unless;
    for (const OptionSchema& option : Variant::schema()) {
        for (const std::string_view value : option.values) {
            const QString word = stringOf(option.key) + '=' + stringOf(value);
            if (const Result<Options> options = parseOptions(word.toStdString());
                options && holds(*options) != usual)
                unless.append(word);
        }
    }
    return {{"usual", usual}, {"unless", unless}};
}

QJsonObject traitsJson() {
    return {{"closesOtherCamps", traitJson([](const Options& o) { return Variant(o).closesOtherCamps(); })},
            {"locksGoal", traitJson([](const Options& o) { return Variant(o).locksGoal(); })},
            {"sharesGoals", traitJson([](const Options& o) { return Board::of(o).sharesGoals(); })}};
}

/// By board: enough to draw it before there is a table.
QJsonObject shapesJson() {
    QJsonObject shapes;
    for (const BoardKind kind : AllBoards) {
        const Board& board = Board::of({.board = kind});
        int rows = 1;
        while (rows * (rows + 1) / 2 < board.piecesPerSeat())
            ++rows;
        shapes[stringOf(boardName(kind))] = QJsonObject{
            {"radius", board.radius()}, {"rows", rows}, {"faces", board.start(1).tip == board.goal(0).tip}};
    }
    return shapes;
}

QJsonObject ladderRowJson(Rung rung) {
    QJsonObject row{{"character", stringOf(opponentOn(rung).character)}};
    if (const Level level = nearestLevel(rung); rungOf(level) == rung)
        row["level"] = stringOf(levelName(level));
    return row;
}

QJsonArray headStartsJson() {
    QJsonArray sizes;
    for (int steps = 0; steps <= MaxHeadStart; ++steps)
        sizes.append(steps);
    return sizes;
}

} // namespace

QJsonObject pageFacts() {
    return {{"options", optionsJson()},
            {"traits", traitsJson()},
            {"shapes", shapesJson()},
            {"ladder", arrayOf(AllRungs, ladderRowJson)},
            {"headStarts", headStartsJson()},
            {"stallRounds", StallRounds},
            {"timers", arrayOf(limits::TurnTimers)},
            {"phrases", arrayOf(wireNames(Phrase{}), stringOf)},
            {"nameLength", limits::NameLength},
            {"chatLength", limits::ChatLength}};
}

} // namespace diamond
