#pragma once

#include <QProcess>

namespace diamond {

/// A program that, with all that it starts, ends when this object or this process does, even by `kill -9`.
class TetheredProcess : public QProcess {
public:
    ~TetheredProcess() override;

    void launch(const QString& program, const QStringList& arguments);
};

} // namespace diamond
