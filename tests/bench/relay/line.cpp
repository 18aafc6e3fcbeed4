#include "tests/bench/relay/line.h"

#include <array>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

namespace diamond::bench {

Line::Line(std::uint16_t port) : m_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in relay{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    if (connect(m_socket, reinterpret_cast<const sockaddr*>(&relay), sizeof relay) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot connect");
    const int on = 1;
    setsockopt(m_socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    write("GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
          "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
    while (!m_unread.ends_with("\r\n\r\n"))
        receive();
    m_unread.clear();
}

Line::~Line() {
    close(m_socket);
}

void Line::send(std::string_view text, int opcode) const {
    std::string frame{static_cast<char>(0x80 | opcode), static_cast<char>(0x80 | text.size()), 0, 0, 0, 0};
    write(frame.append(text));
}

void Line::write(std::string_view bytes) const {
    if (::send(m_socket, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes))
        throw std::system_error(errno, std::generic_category(), "cannot send");
}

void Line::receive() {
    std::array<char, 16384> buffer;
    const ssize_t count = recv(m_socket, buffer.data(), buffer.size(), 0);
    if (count <= 0)
        throw std::runtime_error("the relay has dropped a guest");
    m_unread.append(buffer.data(), count);
}

void Line::read(const std::function<void(std::string_view)>& take) {
    receive();
    const auto byte = [this](int at) -> std::size_t { return static_cast<unsigned char>(m_unread[at]); };
    while (m_unread.size() >= 2 && m_unread.size() >= (byte(1) < 126 ? 2U : 4U)) {
        const std::size_t head = byte(1) < 126 ? 2 : 4;
        const std::size_t length = head == 2 ? byte(1) : byte(2) << 8 | byte(3);
        if (m_unread.size() < head + length)
            return;
        const std::string_view payload = std::string_view(m_unread).substr(head, length);
        if (byte(0) == 0x89)
            send(payload, 10);
        else if (byte(0) == 0x81)
            take(payload);
        m_unread.erase(0, head + length);
    }
}

} // namespace diamond::bench
