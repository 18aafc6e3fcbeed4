#include "net/relay/process/keep_awake.h"

#include <QNetworkReply>

namespace diamond {

KeepAwake::KeepAwake(const QUrl& relay, std::function<bool()> hasGuests, std::chrono::milliseconds every) {
    m_web.setAutoDeleteReplies(true);
    m_web.setTransferTimeout();
    QObject::connect(&m_web, &QNetworkAccessManager::finished, [](const QNetworkReply* reply) {
        if (reply->error() != QNetworkReply::NoError)
            qWarning("cannot keep awake: %s", qUtf8Printable(reply->errorString()));
    });
    m_timer.callOnTimeout(
        [this, page = QUrl(relay.toString() + "/healthz"), hasGuests = std::move(hasGuests)] {
            if (hasGuests())
                m_web.get(QNetworkRequest(page));
        });
    m_timer.start(every);
}

} // namespace diamond
