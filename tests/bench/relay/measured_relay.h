#pragma once

#include "tests/support/relay_process.h"

#include <unistd.h>

namespace diamond::bench {

/// A relay with storage on, as the system sees it.
class MeasuredRelay : public test::RelayProcess {
public:
    explicit MeasuredRelay(const QString& program) : RelayProcess({"--per-address", "0"}, {}, program) {}

    double residentKiB() { return field("statm", 1) * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1024; }
    double cpuSeconds() {
        return (field("stat", 13) + field("stat", 14)) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }

private:
    double field(const QString& name, int index) {
        QFile file(QString("/proc/%1/%2").arg(process().processId()).arg(name));
        if (!file.open(QIODevice::ReadOnly))
            throw std::runtime_error("the relay is not running: " + log().toStdString());
        return file.readAll().split(' ').value(index).toDouble();
    }
};

} // namespace diamond::bench
