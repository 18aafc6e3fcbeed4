#pragma once

#include "core/messages/events.h"
#include "core/messages/requests.h"
#include "core/record/record.h"
#include "net/runtime/strings.h"

#include <QDateTime>
#include <QUrl>

namespace diamond::ui {

/// The way back to a seat at an online table.
struct KeptSeat {
    /// The only address to which the token may be sent.
    QUrl relay;
    QString code;
    QString token;
    /// The table is on the relay inside the app, wherever that listens.
    bool isHosted = false;

    /// Names its file, without giving the token away.
    QString id() const;
    friend bool operator==(const KeptSeat&, const KeptSeat&) = default;
};

/// One of the player's games, as it stood when it was last seen.
struct KeptGame {
    enum class Unreadable { Damaged, Newer };

    /// Its file is named by it.
    QString id;
    /// None for an offline game.
    std::optional<KeptSeat> seat;
    Record record = {};
    /// Unknown until the table is first reached, for a seat that came from release 1.0.
    std::optional<Phase> phase = {};
    /// The seats of the people at this PC.
    std::vector<Seat> yours = {};
    /// Unknown until the table is first reached, for a seat that came from release 1.0 or 1.1.
    std::optional<int> epoch = {};
    /// How many of the table's notices the player has heard.
    int heard = 0;
    /// How many lines of chat the table has had, and how many of them the player has read.
    int said = 0;
    int read = 0;
    /// What the player did that the table has yet to hear.
    std::vector<Request> unsent = {};
    /// The player no longer has a part in it, and is only owed its result.
    bool awaitsResult = false;
    /// What the History knows it by, for a game that has just been seen at its table.
    int historyEpoch = 0;
    QString path = {};
    QDateTime changed = {};

    static KeptGame offline(const QString& id, const Record& record);
    static KeptGame online(const KeptSeat& seat, const event::Table& table, const Match& match);
    /// An online game's file, which docs/developers/formats.md describes.
    static Result<KeptGame, Unreadable> fromJson(const QByteArray& bytes);
    QByteArray toBytes() const;

    /// The table as it was, as far as that is known. Only for a seat with an epoch.
    event::Table lastSeen() const;
    /// The seats that others have taken, CPUs too.
    std::vector<Seat> rivals() const;
    bool hasOtherPeople() const;
    /// Whether it is a game in progress that nobody and nothing beyond this PC has a part in.
    bool isPrivate() const {
        return !seat || (seat->isHosted && phase == Phase::Playing && !hasOtherPeople());
    }
    bool isYourTurn() const;
    /// Whether someone online waits for this player's move.
    bool calls() const { return seat && isYourTurn() && hasOtherPeople(); }
    int unread() const { return std::max(said - read, 0); }
};

/// The same game gets the same id in the History, however often and from whichever seat its end is seen.
QString historyIdOf(const std::string& code, int epoch);

} // namespace diamond::ui
