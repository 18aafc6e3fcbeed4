#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace diamond {

/// What a search may spend. With neither time nor nodes, a level does its own amount of work.
struct Effort {
    std::optional<std::chrono::milliseconds> time = {};
    /// A node is one position whose moves are listed and judged.
    std::optional<std::uint64_t> nodes = {};
    /// Another thread sets this to end the search early.
    const std::atomic<bool>* cancelled = nullptr;
};

/// Counts work against an Effort, from the moment that it is made.
class Budget {
public:
    /// `report` is told now and then how many nodes have been spent.
    explicit Budget(const Effort& effort, std::function<void(std::uint64_t)> report = {})
        : m_effort(effort), m_report(std::move(report)) {}

    /// Counts a node; false once the effort is used up.
    bool spend() {
        // Reading the clock costs a good part of a node.
        constexpr std::uint64_t NodesPerLook = 32;
        constexpr std::uint64_t NodesPerReport = 8192;
        m_spent = m_spent || (m_effort.nodes && m_nodes >= *m_effort.nodes) ||
                  (m_nodes % NodesPerLook == 0 && mustStop());
        if (!m_spent && ++m_nodes % NodesPerReport == 0 && m_report)
            m_report(m_nodes);
        return !m_spent;
    }
    bool isSpent() const { return m_spent; }
    std::uint64_t nodes() const { return m_nodes; }

    /// Roughly how many nodes the whole effort allows, for sizing tables.
    std::uint64_t expectedNodes() const {
        constexpr std::uint64_t NodesPerMillisecond = 400;
        const std::uint64_t nodes = m_effort.nodes.value_or(UINT64_MAX);
        const std::uint64_t timed = m_effort.time ? m_effort.time->count() * NodesPerMillisecond : nodes;
        return timed < nodes ? timed : nodes;
    }

private:
    using Clock = std::chrono::steady_clock;

    bool mustStop() const {
        return (m_effort.cancelled && *m_effort.cancelled) ||
               (m_effort.time && Clock::now() - m_began >= *m_effort.time);
    }

    Effort m_effort;
    std::function<void(std::uint64_t)> m_report;
    Clock::time_point m_began = Clock::now();
    std::uint64_t m_nodes = 0;
    bool m_spent = false;
};

} // namespace diamond
