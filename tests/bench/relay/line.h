#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace diamond::bench {

/// The least of a WebSocket client, so that the time measured is the relay's. Failures throw.
class Line {
public:
    explicit Line(std::uint16_t port);
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;
    ~Line();

    int descriptor() const { return m_socket; }
    /// At most 125 bytes.
    void send(std::string_view text, int opcode = 1) const;
    /// Reads what has arrived, answers its pings, and gives each text message to `take`.
    void read(const std::function<void(std::string_view)>& take);

private:
    void write(std::string_view bytes) const;
    void receive();

    int m_socket;
    std::string m_unread;
};

} // namespace diamond::bench
