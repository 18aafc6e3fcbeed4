#include "tests/bench/relay/crowd.h"

#include "core/rules/notation.h"

#include <algorithm>
#include <stdexcept>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

namespace diamond::bench {
namespace {

constexpr int Seats = 3;
/// A table is left for a new one after this many moves, which is before anyone can be home.
constexpr int GameLength = 120;

std::vector<std::string> greedyGame(std::mt19937& random) {
    Game game({.players = Seats});
    std::vector<std::string> script;
    while (script.size() < GameLength) {
        const MoveList legal = game.legalMoves();
        std::vector<Move> moves(legal.begin(), legal.end());
        std::shuffle(moves.begin(), moves.end(), random);
        const auto gain = [&](Move move) {
            return game.board().distance(game.turn(), move.from) -
                   game.board().distance(game.turn(), move.to);
        };
        const Move best =
            *std::max_element(moves.begin(), moves.end(), [&](Move a, Move b) { return gain(a) < gain(b); });
        script.push_back(R"({"type":"move","ply":)" + std::to_string(script.size()) + R"(,"move":")" +
                         moveText(game.board(), best) + R"("})");
        game.playLegal(best);
    }
    return script;
}

bool says(std::string_view message, std::string_view words) {
    return message.find(words) != std::string_view::npos;
}

void watch(int epoll, int descriptor, void* owner) {
    epoll_event event{EPOLLIN, {owner}};
    epoll_ctl(epoll, EPOLL_CTL_ADD, descriptor, &event);
}

} // namespace

Crowd::Crowd(std::uint16_t port, int guests, bool phones)
    : m_port(port), m_phones(phones), m_epoll(epoll_create1(EPOLL_CLOEXEC)),
      m_metronome(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC)) {
    watch(m_epoll, m_metronome, nullptr);
    while (m_scripts.size() < 64)
        m_scripts.push_back(greedyGame(m_random));
    for (int count = 0; count < guests / Seats; ++count) {
        Table& table = m_tables.emplace_back();
        table.guests = {&greet(&table), &greet(&table), &greet(&table)};
        table.hurryTo = static_cast<int>(m_random() % GameLength);
        open(table);
        settle(32);
    }
    while (std::ssize(m_guests) < guests)
        greet(nullptr).line.send(R"({"type":"lobby"})");
    settle(0);
}

Crowd::~Crowd() {
    close(m_metronome);
    close(m_epoll);
}

void Crowd::addHardCpus(int tables) {
    for (int count = 0; count < tables; ++count) {
        const Line& host = greet(&m_tables.emplace_back(Table{.cpusOnly = true})).line;
        for (const char* request : {R"({"type":"open"})", R"({"type":"stand","seat":0})",
                                    R"({"type":"seat","seat":0,"cpu":"hard"})",
                                    R"({"type":"seat","seat":1,"cpu":"hard"})", R"({"type":"start"})"})
            host.send(request);
    }
    while (m_cpuMoves == 0)
        listen();
}

std::vector<double> Crowd::play(int movesPerSecond, std::chrono::seconds span) {
    const timespec beat{0, 1'000'000'000 / movesPerSecond};
    const itimerspec running{beat, beat};
    const itimerspec stopped{};
    m_waits.clear();
    m_cpuMoves = 0;
    timerfd_settime(m_metronome, 0, &running, nullptr);
    for (const Clock::time_point end = Clock::now() + span; Clock::now() < end;)
        listen();
    timerfd_settime(m_metronome, 0, &stopped, nullptr);
    settle(0);
    return m_waits;
}

Crowd::Guest& Crowd::greet(Table* table) {
    Guest& guest = m_guests.emplace_back(m_port, table);
    watch(m_epoll, guest.line.descriptor(), &guest);
    guest.line.send(std::string(R"({"type":"hello","protocol":1,"name":"A guest","scene":)") +
                    (m_phones ? "true}" : "false}"));
    return guest;
}

void Crowd::open(Table& table) {
    table.script = &m_scripts[m_random() % m_scripts.size()];
    table.ply = 0;
    table.awaited = Seats;
    ++m_busy;
    table.guests[0]->line.send(R"({"type":"open","rules":"players=3"})");
}

void Crowd::move(Table& table) {
    table.awaited = Seats;
    ++m_busy;
    table.sent = Clock::now();
    table.guests[table.ply % Seats]->line.send((*table.script)[table.ply]);
}

void Crowd::hear(Guest& guest, std::string_view message) {
    if (says(message, R"("type":"refused")"))
        throw std::runtime_error("the relay said " + std::string(message));
    if (!guest.table)
        return;
    Table& table = *guest.table;
    if (!says(message, R"("type":"moved")")) {
        if (!table.cpusOnly && says(message, R"("moves":[])"))
            hearTable(table, guest, message);
    } else if (table.cpusOnly) {
        ++m_cpuMoves;
    } else {
        if (table.awaited == 1) {
            m_waits.push_back(std::chrono::duration<double, std::milli>(Clock::now() - table.sent).count());
            ++table.ply;
        }
        heardByOne(table);
    }
}

/// The host calls the others in one by one, so that each has the seat of their index.
void Crowd::hearTable(Table& table, const Guest& guest, std::string_view message) {
    if (says(message, R"("phase":"playing")"))
        return heardByOne(table);
    if (&guest != table.guests[0])
        return;
    int seated = 0;
    for (std::size_t at = 0; (at = message.find(R"("person")", at + 1)) != std::string_view::npos;)
        ++seated;
    constexpr std::string_view Key = R"("code":")";
    const std::string code(message.substr(message.find(Key) + Key.size(), 8));
    if (seated < Seats)
        table.guests[seated]->line.send(R"({"type":"join","code":")" + code + R"("})");
    else
        guest.line.send(R"({"type":"start"})");
}

void Crowd::heardByOne(Table& table) {
    if (--table.awaited > 0)
        return;
    --m_busy;
    if (table.ply == GameLength) {
        table.hurryTo = 0;
        open(table);
    } else if (table.ply < table.hurryTo) {
        move(table);
    } else {
        m_ready.push_back(&table);
    }
}

void Crowd::listen() {
    std::array<epoll_event, 64> events;
    const int count = epoll_wait(m_epoll, events.data(), events.size(), 60'000);
    if (count == 0)
        throw std::runtime_error("the relay has said nothing for a minute");
    for (const epoll_event& event : std::span(events).first(std::max(count, 0))) {
        std::uint64_t beats = 0;
        if (auto* guest = static_cast<Guest*>(event.data.ptr))
            guest->line.read([&](std::string_view message) { hear(*guest, message); });
        else if (read(m_metronome, &beats, sizeof beats) < 0)
            continue;
        for (; beats > 0 && !m_ready.empty(); --beats) {
            std::swap(m_ready[m_random() % m_ready.size()], m_ready.back());
            move(*m_ready.back());
            m_ready.pop_back();
        }
    }
}

void Crowd::settle(int mostBusy) {
    while (m_busy > mostBusy)
        listen();
}

} // namespace diamond::bench
