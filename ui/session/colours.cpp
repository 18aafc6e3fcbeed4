#include "ui/session/colours.h"

namespace diamond::ui {

Colouring coloursFor(const People& people, const std::vector<Player>& players) {
    Colouring colours = UsualColours;
    std::vector<const Person*> served;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        const Person* person = people.at(players[seat]);
        if (person && person->colour && !has(served, person))
            std::swap(colours[seat], *std::ranges::find(colours, AllColours[*person->colour]));
        served.push_back(person);
    }
    return colours;
}

Colouring coloursFor(const People& people, const Session& session) {
    return session.isOnline() ? UsualColours : coloursFor(people, session.players());
}

void chooseColour(People& people, const std::vector<Player>& players, Seat seat, Colour colour) {
    for (const Player& player : players)
        if (const Person* other = people.at(player); other && other->colour == indexOf(colour))
            people.edit(std::string(other->id), [](Person& person) { person.colour.reset(); });
    people.edit(std::string(people.admit(players[seat]).id),
                [colour](Person& person) { person.colour = indexOf(colour); });
}

} // namespace diamond::ui
