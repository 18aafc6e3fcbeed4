#include "core/record/record.h"

#include "core/base/text.h"
#include "core/record/move_text.h"
#include "core/record/players.h"
#include "core/record/scanner.h"
#include "core/record/unicode.h"
#include "core/record/wrapping.h"
#include "core/rules/notation.h"

#include <map>

namespace diamond {
namespace {

using Kind = ReadError::Kind;
using OwnTags = std::map<std::string, const ScannedTag*, std::less<>>;

ReadError atLine(ReadError error, int line) {
    error.line = line;
    return error;
}

/// A tag's value in plain form, with `board = classic, players=3` closed up into words.
std::string plainWords(const ScannedTag& tag) {
    const std::string plain = plainText(tag.value);
    std::string text;
    for (const std::string_view word : split(plain, " ")) {
        const bool joined = text.empty() || text.back() == '=' || word.front() == '=' ||
                            word.front() == ',' ||
                            (text.back() == ',' && word.find('=') == std::string_view::npos);
        text.append(joined ? "" : " ").append(word);
    }
    return text;
}

std::optional<ReadError> checkFormat(const std::vector<ScannedTag>& tags) {
    for (const ScannedTag& tag : tags) {
        if (tag.key != "format")
            continue;
        const std::string text = plainWords(tag);
        const std::string number = text.substr(0, text.find('.'));
        if (parseNumber<int>(number) != RecordFormat) {
            const bool newer = number.find_first_not_of("0123456789") == std::string::npos &&
                               number.find_first_not_of('0') != std::string::npos;
            return ReadError{
                .kind = newer ? Kind::NewerFormat : Kind::BadTag, .text = "Format " + text, .line = tag.line};
        }
    }
    return std::nullopt;
}

Result<Game> readStart(const OwnTags& tags) {
    Options options;
    if (const auto rules = tags.find("rules"); rules != tags.end()) {
        std::string words = plainWords(*rules->second);
        std::replace(words.begin(), words.end(), ',', ' ');
        const Result<Options> parsed = parseOptions(words);
        if (!parsed)
            return atLine(parsed.error(), rules->second->line);
        options = *parsed;
    }
    const auto setup = tags.find("setup");
    if (setup == tags.end())
        return Game(options);
    const Result<Game> game = parseSetup(options, plainWords(*setup->second));
    return game ? game : atLine(game.error(), setup->second->line);
}

/// `[White]` names a player only in a game that has that colour. In any other it stays a tag like the rest.
std::string takeName(Record& record, const OwnTags& own, Seat seat) {
    const std::string colour(colourName(seat));
    if (const auto tag = own.find(colour); tag != own.end())
        return toUtf8(tag->second->value);
    std::string name;
    std::erase_if(record.otherTags, [&](const Tag& tag) {
        const Result<std::u32string> written = decodeText(tag.name);
        const bool isTheirs = written && plainText(*written) == colour;
        name = isTheirs ? tag.value : name;
        return isTheirs;
    });
    return name;
}

std::optional<ReadError> readMoves(Record& record, const ScannedRecord& scanned) {
    bool hasNotes = false;
    for (const ScannedItem& item : scanned.passages.front().items) {
        if (item.kind != ScannedItem::Kind::Move)
            hasNotes = true;
        else if (auto error = playText(record.match, item.text))
            return atLine(*error, item.line);
    }
    if (!hasNotes)
        return std::nullopt;
    Result<GameTree> tree = readTree(scanned, record.match);
    if (!tree)
        return tree.error();
    if (*tree != GameTree(record.match))
        record.notes = std::move(*tree);
    return std::nullopt;
}

std::optional<ReadError> readResignations(Match& match, const ScannedTag& tag) {
    const std::string colours = plainText(tag.value);
    for (const std::string_view word : split(colours, " ,")) {
        const Result<Seat> seat = parseColour(match.options(), word);
        if (!seat)
            return atLine(seat.error(), tag.line);
        if (!match.resign(*seat))
            return atLine({Kind::CannotResign, std::string(word)}, tag.line);
    }
    return std::nullopt;
}

void appendTag(std::string& text, std::string_view name, std::string_view value) {
    text.append("[").append(name).append(" \"");
    // The space keeps a first character from being taken for a byte-order mark.
    const Result<std::u32string> characters = decodeText(std::string(" ").append(value));
    for (const char32_t c : characters ? characters->substr(1) : U"?") {
        if (c == '"' || c == '\\')
            text += '\\';
        text += c < ' ' ? " " : toUtf8({&c, 1});
    }
    text += "\"]\n";
}

} // namespace

std::string Record::tag(std::string_view name) const {
    for (const Tag& other : otherTags)
        if (sameName(other.name, name))
            return other.value;
    return {};
}

void Record::setTag(const std::string& name, const std::string& value) {
    std::erase_if(otherTags, [&](const Tag& other) { return sameName(other.name, name); });
    if (!value.empty())
        otherTags.push_back({name, value});
}

GameTree treeOf(const Record& record) {
    GameTree tree(record.match);
    if (record.notes && record.notes->start().position() == tree.start().position())
        tree.merge(*record.notes);
    return tree;
}

Result<Record> readRecord(std::string_view bytes) {
    if (bytes.size() > MaxRecordBytes)
        return ReadError{Kind::TooLarge};
    const Result<std::u32string> text = decodeText(bytes);
    if (!text)
        return text.error();
    const std::u32string bare = unwrapped(*text);
    const ScannedRecord scanned = scanRecord(bare);
    // A newer format may be written in ways that look like mistakes, so it is told first.
    if (auto error = checkFormat(scanned.tags))
        return *error;
    if (scanned.error)
        return *scanned.error;
    if (scanned.tags.empty() && !scanned.hasMoves)
        return ReadError{Kind::NoGame};

    Record record;
    OwnTags own;
    bool stopped = false;
    for (const ScannedTag& tag : scanned.tags) {
        if (tag.key == "stopped" && plainWords(tag) == "yes")
            stopped = true;
        else if (!isFormatTag(tag.key))
            record.otherTags.push_back({toUtf8(tag.name), toUtf8(tag.value)});
        else if (own.emplace(tag.key, &tag).first->second->value != tag.value)
            return atLine({Kind::RepeatedTag, toUtf8(tag.name)}, tag.line);
    }
    const Result<Game> start = readStart(own);
    if (!start)
        return start.error();
    record.match = Match(*start);
    for (Seat seat = 0; seat < start->seatCount(); ++seat)
        record.players[seat] = readPlayer(record, seat, takeName(record, own, seat));
    if (auto error = readMoves(record, scanned))
        return *error;
    if (const auto resigned = own.find("resigned"); resigned != own.end())
        if (auto error = readResignations(record.match, *resigned->second))
            return *error;
    if (stopped)
        record.match.stop();
    return record;
}

std::string writeRecord(const Record& record) {
    const Match& match = record.match;
    std::string text;
    appendTag(text, "Format", std::to_string(RecordFormat));
    appendTag(text, "Rules", optionsText(match.options()));
    if (!isStandardStart(match.start()))
        appendTag(text, "Setup", setupText(match.start()));
    for (const Tag& tag : seatTags(record))
        appendTag(text, tag.name, tag.value);
    std::string resigned;
    for (const Seat seat : match.resigned())
        appendWord(resigned, colourName(seat));
    if (!resigned.empty())
        appendTag(text, "Resigned", resigned);
    if (match.isStopped())
        appendTag(text, "Stopped", "yes");
    for (const Tag& tag : record.otherTags)
        if (!isSeatTag(tag))
            appendTag(text, tag.name, tag.value);
    return text + writeTree(treeOf(record), match.ply()) + '\n';
}

std::string writeSharedRecord(Record record) {
    for (Player& player : record.players)
        player.persona.id.clear();
    return writeRecord(record);
}

} // namespace diamond
