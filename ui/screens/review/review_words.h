#pragma once

#include "core/cpu/review.h"
#include "core/record/arrangement.h"
#include "core/record/record.h"

#include <QCoreApplication>

namespace diamond::ui {

/// What a review, an analysis and the editor have found, in the player's language.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    struct Reason {
        QString title;
        QString detail;
    };

    static Reason of(const Explanation& why, const std::vector<Player>& players, bool isOwn);
    static Reason of(const Praise& praise, const std::vector<Player>& players);
    /// Such as "about a move".
    static QString cost(const Mistake& mistake);
    /// The margin, and then what each part of the game added to it.
    static Reason of(const Account& account);
    /// Who leads, and by how much.
    static QString lead(const PerSeat<double>& standings, const std::vector<Player>& players, Lineup lineup);
    /// `+1.5`, `0.0` or `−2.0`.
    static QString signedNumber(double number, int decimals);
    static QString of(const SetupRemark& remark);
};

} // namespace diamond::ui
