#pragma once

#include "core/record/record.h"
#include "net/client/link.h"

#include <QCoreApplication>

namespace diamond::ui {

/// Why a move, a record, a request or a connection has failed, in the player's language.
class ErrorWords {
    Q_DECLARE_TR_FUNCTIONS(ErrorWords)

public:
    static QString illegal(Illegal why);
    static QString readError(const ReadError& error);
    static QString refusal(const event::Refused& refusal);
    static QString failure(Link::Failure failure, const QUrl& relay);
    static QString waking();

private:
    static QString cause(const ReadError& error);
};

} // namespace diamond::ui
