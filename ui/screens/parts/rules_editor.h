#pragma once

#include "core/rules/options.h"
#include "ui/kit/buttons.h"
#include "ui/kit/fields.h"

class QLabel;

namespace diamond::ui {

/// The options of a game, a row for each in the schema, with the rarer ones folded away.
class RulesEditor : public QWidget {
    Q_OBJECT

public:
    RulesEditor();

    Options options() const { return m_options; }
    void setOptions(const Options& options);

Q_SIGNALS:
    // Only when the player changes something.

    void edited();
    /// Just what changed, such as `king=off`, for changeOptions().
    void changed(const QString& words);

private:
    struct Row {
        const OptionSchema* option;
        QWidget* control = nullptr;
        /// Sets the control to the value with this index.
        std::function<void(int)> show = {};
        QLabel* explanation = nullptr;
        QWidget* whole = nullptr;
    };

    Row makeRow(const OptionSchema& option);
    void choose(const OptionSchema& option, int value);

    Options m_options;
    std::vector<Row> m_rows;
    QPushButton* m_unfold;
};

} // namespace diamond::ui
