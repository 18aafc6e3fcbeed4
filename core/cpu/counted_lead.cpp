#include "core/cpu/counted_lead.h"

#include <algorithm>

namespace diamond {

void endLeadOn(int margin, Seat seat, std::span<PerSeat<double>> standings) {
    const double first = standings.front()[seat];
    const double last = standings.back()[seat];
    double share = 1;
    for (std::size_t ply = standings.size(); ply-- > 0;) {
        double& lead = standings[ply][seat];
        share = last == first ? 0 : std::clamp((lead - first) / (last - first), 0.0, share);
        lead += share * (margin - last);
    }
    standings.back()[seat] = margin;
}

} // namespace diamond
