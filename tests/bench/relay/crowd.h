#pragma once

#include "tests/bench/relay/line.h"

#include <chrono>
#include <deque>
#include <random>
#include <vector>

namespace diamond::bench {

/// Guests who play at tables of three on one relay.
class Crowd {
public:
    using Clock = std::chrono::steady_clock;

    /// Seats the guests, and plays each game to a random point so that the rows have their usual size.
    /// Phones hold no rules, so the relay also sends them a scene for every move.
    Crowd(std::uint16_t port, int guests, bool phones = false);
    ~Crowd();

    /// Adds tables at which Hard CPUs play each other.
    void addHardCpus(int tables);
    int cpuMoves() const { return m_cpuMoves; }

    /// Sends moves at a steady rate, however the relay keeps up. Gives for each the milliseconds from
    /// its sending until the last guest at its table had the announcement.
    std::vector<double> play(int movesPerSecond, std::chrono::seconds span);

private:
    struct Table;
    struct Guest {
        Guest(std::uint16_t port, Table* table) : line(port), table(table) {}
        Line line;
        Table* table;
    };
    struct Table {
        std::vector<Guest*> guests;
        bool cpusOnly = false;
        const std::vector<std::string>* script = nullptr;
        int ply = 0;
        /// Until this ply, moves are made as fast as they are announced.
        int hurryTo = 0;
        /// The guests who have yet to hear of the last move, or of the start.
        int awaited = 0;
        Clock::time_point sent;
    };

    Guest& greet(Table* table);
    void open(Table& table);
    void move(Table& table);
    void hear(Guest& guest, std::string_view message);
    void hearTable(Table& table, const Guest& guest, std::string_view message);
    void heardByOne(Table& table);
    void listen();
    void settle(int mostBusy);

    std::uint16_t m_port;
    bool m_phones;
    int m_epoll;
    int m_metronome;
    std::mt19937 m_random{1};
    std::vector<std::vector<std::string>> m_scripts;
    std::deque<Guest> m_guests;
    std::deque<Table> m_tables;
    /// The tables that wait for their next move.
    std::vector<Table*> m_ready;
    int m_busy = 0;
    int m_cpuMoves = 0;
    std::vector<double> m_waits;
};

} // namespace diamond::bench
