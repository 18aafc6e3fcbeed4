#pragma once

#include "core/messages/table_record.h"
#include "ui/kit/buttons.h"
#include "ui/kit/fields.h"
#include "ui/library/people.h"

namespace diamond::ui {

class Face;

/// Who plays one seat of an offline game, in which colour, and with what head start.
class SeatChoice : public QWidget {
    Q_OBJECT

public:
    SeatChoice(const People& people, Seat seat, const Player& player, int headStart);

    Player player() const;
    void setName(const QString& name);
    void setCpu(Rung rung) { chooseWho(rung.number()); }
    /// Whether the partner's player is to have this seat too.
    bool followsPartner() const { return m_followsPartner; }
    void followPartner() { m_followsPartner = true; }
    int headStart() const { return m_headStart->currentIndex(); }
    void setHeadStart(int steps) { m_headStart->setCurrentIndex(steps); }
    /// `cast` is the player with their id and face. In a crowd the seat takes one line.
    void present(const Options& options, Colour colour, const Player& cast);

Q_SIGNALS:
    void changed();
    void personChosen(const QString& name);
    void colourChosen(int colour);
    /// Enter was pressed in the name.
    void entered();

private:
    void listWho(bool mayFollow);
    void chooseWho(int rung);

    Seat m_seat;
    /// It stands while the name is as it was given, since a person without a name has only this.
    Player m_given;
    Face* m_face;
    Segments* m_kind;
    TextField* m_name;
    QPushButton* m_known;
    DropDown* m_opponent;
    /// In a crowd it stands for both the kind and the opponent.
    DropDown* m_who;
    DropDown* m_colour;
    DropDown* m_headStart;
    bool m_followsPartner = false;
};

} // namespace diamond::ui
