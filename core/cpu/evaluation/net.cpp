#include "core/cpu/evaluation/net.h"

namespace diamond {

NetLayout::NetLayout(const NetShape& shape)
    : outputs(shape.inputs() * shape.width), direct(outputs + shape.phases * shape.leads() * shape.width),
      outputBiases(direct + shape.inputs() * shape.leads()),
      size(outputBiases + shape.phases * shape.leads()) {}

Net::Net(const NetShape& shape)
    : m_shape(shape), m_layout(shape),
      m_blocks(m_layout.size / Lanes + 1), m_perspectives{Perspective(shape, shape.players)} {
    if (shape.players == MaxSeats)
        m_perspectives.emplace_back(shape, 4);
}

void Net::addCosts(const std::function<Score(Piece, Hole)>& costOf) {
    const Perspective& seen = m_perspectives.front();
    const auto holes = static_cast<Hole>(m_shape.holes());
    for (Seat seat = 0; seat < m_shape.players; ++seat) {
        for (const Piece piece : {Piece{seat, false}, Piece{seat, true}}) {
            for (Hole hole = 0; hole < holes; ++hole) {
                std::int16_t* leads =
                    weights() + m_layout.direct + seen.input(0, piece, hole) * m_shape.leads();
                const Score cost = costOf(piece, hole);
                for (int lead = 0; lead < m_shape.leads(); ++lead) {
                    const Score theirs = seen.leadOver(0, seat) == lead ? cost / seen.seatsIn(lead) : 0;
                    leads[lead] = static_cast<std::int16_t>(leads[lead] + (seat == 0 ? -cost : theirs));
                }
            }
        }
    }
}

} // namespace diamond
