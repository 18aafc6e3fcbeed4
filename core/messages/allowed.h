#pragma once

#include "core/messages/requests.h"

namespace diamond {

/// What one guest may do at a table now. The table decides, and clients offer exactly this.
struct Allowed {
    bool move = false;
    bool configure = false;
    bool start = false;
    bool fill = false;
    bool takeback = false;
    bool rematch = false;
    /// Say yes or no to the open proposal.
    bool answer = false;
    /// Take back one's own proposal, or one's yes.
    bool withdraw = false;
    bool redo = false;
    bool resume = false;
    bool pass = false;
    /// Chat in one's own words, besides the phrases.
    bool write = false;
    std::vector<Seat> setSeat;
    std::vector<Seat> sit;
    std::vector<Seat> stand;
    std::vector<Seat> resign;
    std::vector<Seat> standIn;
    /// Guests' numbers.
    std::vector<int> remove;
    /// The likeliest first.
    std::vector<request::Reseat> reseat;
    std::vector<Seat> headStart;
    bool hint = false;
    /// Empty seats that the guest may take as the second colour of their team.
    std::vector<Seat> both;
    bool playOn = false;

    void fields(auto& f) {
        f.sparse("move", move).sparse("configure", configure).sparse("start", start).sparse("fill", fill);
        f.sparse("takeback", takeback).sparse("rematch", rematch).sparse("answer", answer);
        f.sparse("withdraw", withdraw).sparse("redo", redo).sparse("resume", resume).sparse("pass", pass);
        f.sparse("write", write).sparse("seat", setSeat).sparse("sit", sit).sparse("stand", stand);
        f.sparse("resign", resign)
            .sparse("standIn", standIn)
            .sparse("remove", remove)
            .sparse("reseat", reseat);
        f.sparse("headStart", headStart).sparse("hint", hint).sparse("both", both).sparse("playOn", playOn);
    }
    friend bool operator==(const Allowed&, const Allowed&) = default;
};

} // namespace diamond
