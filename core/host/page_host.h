#pragma once

#include "core/cpu/random.h"
#include "core/host/agenda.h"
#include "core/scene/scene.h"
#include "core/table/runner.h"
#include "core/tutor/tutor.h"

namespace diamond {

/// Answers one client as a relay would, in all that needs no other device. The page that it runs in gives it
/// the time, and stores its table.
class PageHost : private Outlet {
public:
    /// One thing to do: a request, a piece of work, or with neither just what has fallen due.
    struct Step {
        /// In milliseconds.
        std::int64_t now = 0;
        /// The first step's is that of the CPUs.
        std::uint32_t seed = 0;
        std::optional<std::string> frame;
        /// The code that an `open` gives its table.
        std::string newCode;
        /// The table that the frame names, as it was stored.
        std::string stored;
        bool think = false;
        /// The frame only brings a new host to where the last one was, so the client hears nothing of it.
        bool again = false;
        void fields(auto& f) {
            f("now", now)("seed", seed)("frame", frame)("newCode", newCode)("stored", stored);
            f("think", think)("again", again);
        }
    };

    struct Report {
        /// The table that the client is at, if any.
        std::string code;
        /// That table, if it has changed. It is to be stored before the frames are shown.
        std::string stored;
        std::vector<std::string> frames;
        bool hasWork = false;
        /// When the next step is due, though there be no request.
        std::optional<std::int64_t> wakeAt;
        void fields(auto& f) {
            f("code", code)("stored", stored)("frames", frames)("hasWork", hasWork)("wakeAt", wakeAt);
        }
    };

    Report take(const Step& step);
    /// The same in JSON.
    std::string take(std::string_view step);

private:
    GuestKey key() const override;
    void deliver(const Event& told) override;
    void send(const Event& event);

    /// Each returns a refusal that has yet to be sent.
    Objection handle(const Request& request);
    Objection answer(const request::Hello& hello);
    Objection answer(const request::Open& open);
    Objection answer(const request::Join& join);
    Objection answer(const request::Peek& peek);
    Objection answer(const request::Games& games);
    Objection answer(const request::Ping& ping);
    Objection answer(const request::Review& review);
    Objection answer(const request::Analyse& analyse);
    void enter(Table table, const request::Join& join);

    Step m_step;
    Report m_report;
    Agenda m_agenda;
    std::optional<Random> m_chance;
    Surroundings m_surroundings{m_agenda, m_agenda, [this] { return m_chance->next(); },
                                [this] { return std::to_string(m_chance->next()); }};
    std::optional<Newcomer> m_guest;
    std::optional<Runner> m_table;
    bool m_hasLeft = false;
    SceneFeed m_scene;
    Reviews m_reviews{m_agenda};
    Tutor m_tutor{m_reviews, false, [this](const Event& answer) { send(answer); }};
};

} // namespace diamond
