#include "net/reach/router/mapping.h"

#include <QCoreApplication>
#include <QPromise>
#include <QThreadPool>

namespace diamond {
namespace {

/// One thread, so that an old mapping is gone before a new one is asked for. The application waits for it.
QThreadPool& routerThread() {
    static QThreadPool* const pool = [] {
        auto* one = new QThreadPool(QCoreApplication::instance());
        one->setMaxThreadCount(1);
        return one;
    }();
    return *pool;
}

bool isInAny(const QHostAddress& address, const QStringList& ranges) {
    return std::any_of(ranges.begin(), ranges.end(), [&](const QString& range) {
        return address.isInSubnet(QHostAddress::parseSubnet(range));
    });
}

} // namespace

std::optional<Setback> faultOfOutsideAddress(const QHostAddress& address) {
    // The second is DS-Lite's.
    if (isInAny(address, {"100.64.0.0/10", "192.0.0.0/24"}))
        return Setback{Setback::Kind::CarrierNat, address.toString()};
    if (isInAny(address, {"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"}))
        return Setback{Setback::Kind::SecondRouter, address.toString()};
    if (address.protocol() != QAbstractSocket::IPv4Protocol ||
        isInAny(address, {"0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "198.18.0.0/15", "224.0.0.0/3"}))
        return Setback{Setback::Kind::NoOutsideAddress};
    return std::nullopt;
}

struct Mapping::Errand {
    PortMappers mappers;
    quint16 port;
    std::chrono::seconds lease;
    std::shared_ptr<PortMapper> inUse = {};
    std::atomic<bool> cancelled = false;

    Result<QUrl, Setback> run() {
        Setback mostTelling{Setback::Kind::NoRouter};
        for (const std::shared_ptr<PortMapper>& mapper : inUse ? PortMappers{inUse} : mappers) {
            Result<QUrl, Setback> url = runWith(*mapper);
            if (url) {
                inUse = mapper;
                return url;
            }
            if (mostTelling.kind == Setback::Kind::NoRouter)
                mostTelling = url.error();
        }
        return mostTelling;
    }

    Result<QUrl, Setback> runWith(PortMapper& mapper) const {
        const Setback unasked{Setback::Kind::NoRouter};
        const Result<QHostAddress, Setback> address = cancelled ? unasked : mapper.outsideAddress();
        if (!address)
            return address.error();
        if (const std::optional<Setback> fault = faultOfOutsideAddress(*address))
            return *fault;
        const Result<quint16, Setback> outsidePort = cancelled ? unasked : mapper.map(port, lease);
        if (!outsidePort)
            return outsidePort.error();
        return QUrl(QString("http://%1:%2").arg(address->toString()).arg(*outsidePort));
    }
};

Mapping::Mapping(PortMappers mappers, quint16 port, const ReachTimes& times)
    : m_errand(new Errand{std::move(mappers), port, std::chrono::ceil<std::chrono::seconds>(times.lease)}),
      m_lease(times.lease) {
    m_renewal.setSingleShot(true);
    m_renewal.callOnTimeout(this, &Mapping::ask);
    connect(&m_answer, &QFutureWatcherBase::finished, this, [this] { hear(m_answer.result()); });
    ask();
}

Mapping::~Mapping() {
    m_errand->cancelled = true;
    routerThread().start([errand = m_errand] {
        if (errand->inUse)
            errand->inUse->unmap(errand->port);
    });
}

void Mapping::ask() {
    const auto promise = std::make_shared<QPromise<Result<QUrl, Setback>>>();
    promise->start();
    m_answer.setFuture(promise->future());
    routerThread().start([promise, errand = m_errand] {
        promise->addResult(errand->run());
        promise->finish();
    });
}

void Mapping::hear(const Result<QUrl, Setback>& answer) {
    // While the lease runs, a router that missed one renewal still passes the guests on.
    if (!answer && m_lapse.hasExpired()) {
        Q_EMIT ended(answer.error());
        return;
    }
    m_renewal.start(m_lease / 4);
    if (!answer)
        return;
    m_lapse.setRemainingTime(m_lease);
    if (std::exchange(m_url, *answer) != *answer)
        Q_EMIT named(m_url);
}

} // namespace diamond
