#include "net/reach/router/port_mapper.h"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QThread>
#include <QtEndian>

#include <natpmp.h>

namespace diamond {
namespace {

/// Sends one request to the default gateway. The answer, or libnatpmp's error.
Result<natpmpresp_t, int> askGateway(const std::function<int(natpmp_t*)>& send) {
    natpmp_t link{};
    int code = initnatpmp(&link, 0, 0);
    const auto closing = qScopeGuard([&link] { closenatpmp(&link); });
    if (code < 0 || (code = send(&link)) < 0)
        return code;
    // The library would go on asking for two minutes.
    const QDeadlineTimer patience(std::chrono::seconds(2));
    natpmpresp_t answer{};
    while ((code = readnatpmpresponseorretry(&link, &answer)) == NATPMP_TRYAGAIN && !patience.hasExpired())
        QThread::msleep(20);
    if (code < 0)
        return code;
    return answer;
}

class NatPmpMapper : public PortMapper {
public:
    Result<QHostAddress, Setback> outsideAddress() override {
        const Result<natpmpresp_t, int> answer = askGateway(sendpublicaddressrequest);
        if (answer)
            return QHostAddress(qFromBigEndian<quint32>(answer->pnu.publicaddress.addr.s_addr));
        if (answer.error() == NATPMP_ERR_NETWORKFAILURE)
            return QHostAddress();
        return Setback{answer.error() == NATPMP_ERR_NOTAUTHORIZED ? Setback::Kind::RouterRefused
                                                                  : Setback::Kind::NoRouter};
    }

    Result<quint16, Setback> map(quint16 port, std::chrono::seconds lease) override {
        const Result<natpmpresp_t, int> answer =
            request(port, m_outsidePort != 0 ? m_outsidePort : port, lease);
        if (!answer)
            return Setback{Setback::Kind::RouterRefused, QString("NAT-PMP %1").arg(answer.error())};
        return m_outsidePort = answer->pnu.newportmapping.mappedpublicport;
    }

    void unmap(quint16 port) override { request(port, 0, {}); }

private:
    static Result<natpmpresp_t, int> request(quint16 port, quint16 outsidePort, std::chrono::seconds lease) {
        return askGateway([=](natpmp_t* link) {
            return sendnewportmappingrequest(link, NATPMP_PROTOCOL_TCP, port, outsidePort,
                                             static_cast<quint32>(lease.count()));
        });
    }

    quint16 m_outsidePort = 0;
};

} // namespace

std::shared_ptr<PortMapper> natPmpMapper() {
    return std::make_shared<NatPmpMapper>();
}

} // namespace diamond
