#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// `diamond-game --host`: opens a table on this PC with no questions, and reports on its link.
class HostCommand : public QObject {
    Q_OBJECT

public:
    /// `anywhere` counts as consent.
    HostCommand(Shell& shell, bool anywhere);

Q_SIGNALS:
    /// While a way out is being looked for there is no link. If none is found, it is the nearby one.
    void linkChanged(const QString& link);
    void failed(const QString& why);

private:
    void arrive(bool anywhere);
    void report();

    Services& m_services;
    QString m_code;
    QString m_link;
    bool m_hasFailed = false;
};

} // namespace diamond::ui
