#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// The rules in force, with pictures.
class RulesScreen : public Screen {
    Q_OBJECT

public:
    RulesScreen(Shell& shell, const Options& options);

private:
    static QWidget* overview(const Options& options);
    static QWidget* teams(Lineup lineup);
    static QWidget* finePrint(const Options& options);
};

} // namespace diamond::ui
