#include "net/reach/router/port_mapper.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>

namespace diamond {
namespace {

class UpnpMapper : public PortMapper {
public:
    ~UpnpMapper() override { FreeUPNPUrls(&m_urls); }

    Result<QHostAddress, Setback> outsideAddress() override {
        // A router that has restarted may answer somewhere else, so it is looked for again.
        std::optional<QHostAddress> address = askAddress();
        if (!address && discover())
            address = askAddress().value_or(QHostAddress());
        if (!address)
            return Setback{Setback::Kind::NoRouter};
        return *address;
    }

    Result<quint16, Setback> map(quint16 port, std::chrono::seconds lease) override {
        constexpr int TakenByAnother = 718;
        constexpr int OnlyPermanentLeases = 725;
        constexpr int PortsToTry = 5;
        int code = TakenByAnother;
        for (int tried = 0; tried < PortsToTry && code == TakenByAnother; ++tried) {
            const auto outside =
                static_cast<quint16>(m_outsidePort != 0 ? m_outsidePort - tried : port - tried);
            code = UPNP_AddPortMapping(m_urls.controlURL, m_router.first.servicetype,
                                       std::to_string(outside).c_str(), std::to_string(port).c_str(),
                                       m_ownAddress.data(), "Diamond Game", "TCP", nullptr,
                                       std::to_string(lease.count()).c_str());
            if (code == UPNPCOMMAND_SUCCESS)
                return m_outsidePort = outside;
        }
        if (code == OnlyPermanentLeases)
            return Setback{Setback::Kind::NoLease};
        return Setback{Setback::Kind::RouterRefused, QString("UPnP %1").arg(code)};
    }

    void unmap(quint16 /*port*/) override {
        UPNP_DeletePortMapping(m_urls.controlURL, m_router.first.servicetype,
                               std::to_string(m_outsidePort).c_str(), "TCP", nullptr);
    }

private:
    using AddressText = std::array<char, 64>;

    std::optional<QHostAddress> askAddress() {
        AddressText text{};
        if (!m_urls.controlURL || UPNP_GetExternalIPAddress(m_urls.controlURL, m_router.first.servicetype,
                                                            text.data()) != UPNPCOMMAND_SUCCESS)
            return std::nullopt;
        return QHostAddress(QString::fromLatin1(text.data()));
    }

    bool discover() {
        constexpr int Milliseconds = 2000;
        constexpr int Hops = 2;
        int error = 0;
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices(
            upnpDiscover(Milliseconds, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0, Hops, &error),
            &freeUPNPDevlist);
        UPNPUrls urls{};
        IGDdatas router{};
        AddressText own{};
#if MINIUPNPC_API_VERSION >= 18
        constexpr int NotARouter = 4;
        const int found = UPNP_GetValidIGD(devices.get(), &urls, &router, own.data(), own.size(), nullptr, 0);
#else
        constexpr int NotARouter = 3;
        const int found = UPNP_GetValidIGD(devices.get(), &urls, &router, own.data(), own.size());
#endif
        const bool isRouter = found > 0 && found < NotARouter;
        if (isRouter) {
            std::swap(m_urls, urls);
            m_router = router;
            m_ownAddress = own;
        }
        FreeUPNPUrls(&urls);
        return isRouter;
    }

    UPNPUrls m_urls{};
    IGDdatas m_router{};
    AddressText m_ownAddress{};
    quint16 m_outsidePort = 0;
};

} // namespace

std::shared_ptr<PortMapper> upnpMapper() {
    return std::make_shared<UpnpMapper>();
}

} // namespace diamond
