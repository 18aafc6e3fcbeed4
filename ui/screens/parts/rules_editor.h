#pragma once

#include "core/rules/options.h"
#include "ui/kit/buttons.h"
#include "ui/kit/fields.h"

namespace diamond::ui {

/// The options of a game, with the rarer ones folded away.
class RulesEditor : public QWidget {
    Q_OBJECT

public:
    RulesEditor();

    Options options() const;
    void setOptions(const Options& options);

Q_SIGNALS:
    /// Only when the player changes something.
    void edited();

private:
    Segments* m_players;
    DropDown* m_board;
    Toggle* m_king;
    Toggle* m_stuckIsOut;
    Toggle* m_playOn;
    QPushButton* m_unfold;
};

} // namespace diamond::ui
