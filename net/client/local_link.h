#pragma once

#include "core/record/record.h"
#include "net/client/link.h"
#include "net/table/table_runner.h"

namespace diamond {

/// A table inside this process, all of whose people sit at this PC.
class LocalLink : public Link, private Outlet {
public:
    /// Goes on from where the record ends, with the people and CPUs that it names.
    explicit LocalLink(const Record& record);

    bool isOnline() const override { return false; }
    bool isUp() const override { return true; }
    void send(const Request& request) override;

private:
    GuestKey key() const override;
    void deliver(const Event& event) override;

    CpuPool m_cpus{1};
    TableRunner m_runner;
};

} // namespace diamond
