#pragma once

#include "net/reach/router/port_mapper.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace diamond {

/// Why nobody on the internet could reach a router with this outside address, if that is so.
std::optional<Setback> faultOfOutsideAddress(const QHostAddress& address);

/// Has the router pass a port on to this PC. The mapping is a short lease, renewed while this object lives,
/// so that it lapses even if the program is killed.
class Mapping : public Way {
public:
    /// The first of the mappers that works is kept.
    Mapping(PortMappers mappers, quint16 port, const ReachTimes& times);
    /// Does not wait for the router.
    ~Mapping() override;

private:
    /// The part that only the router's thread touches.
    struct Errand;

    void ask();
    void hear(const Result<QUrl, Setback>& answer);

    std::shared_ptr<Errand> m_errand;
    ReachTimes::Span m_lease;
    QUrl m_url;
    QDeadlineTimer m_lapse;
    QTimer m_renewal;
    QFutureWatcher<Result<QUrl, Setback>> m_answer;
};

} // namespace diamond
