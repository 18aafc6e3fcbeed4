#include "tests/bench/relay/crowd.h"
#include "tests/support/relay_process.h"

#include <QCoreApplication>

#include <sys/resource.h>
#include <unistd.h>

using namespace diamond;

namespace {

constexpr int MovesPerSecond = 1000;
constexpr int FewGuests = 100;
constexpr int HardTables = 50;
constexpr double MostSlowdown = 2;
constexpr double MostKiBPerGuest = 40;

/// A relay with storage on, as the system sees it.
class MeasuredRelay : public test::RelayProcess {
public:
    MeasuredRelay() : RelayProcess({"--per-address", "0"}) {}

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

/// Prints one row, and returns its median.
double measure(const QString& what, MeasuredRelay& relay, bench::Crowd& crowd, int seconds) {
    const double cpuBefore = relay.cpuSeconds();
    std::vector<double> waits = crowd.play(MovesPerSecond, std::chrono::seconds(seconds));
    std::sort(waits.begin(), waits.end());
    const double median = waits.at(waits.size() / 2);
    std::printf("%-30s %8.0f %10.3f %8.3f %8.3f %7.0f%%\n", qPrintable(what),
                static_cast<double>(waits.size()) / seconds, median, waits[waits.size() * 99 / 100],
                waits.back(), (relay.cpuSeconds() - cpuBefore) * 100 / seconds);
    std::fflush(stdout);
    if (std::ssize(waits) < MovesPerSecond * seconds * 98 / 100)
        std::puts("  (the rate was not kept up)");
    return median;
}

double measureFew(int seconds) {
    MeasuredRelay relay;
    bench::Crowd crowd(relay.port(), FewGuests);
    return measure(QString("%1 guests").arg(FewGuests), relay, crowd, seconds);
}

bool run(int guests, int seconds) {
    std::printf("%-30s %8s %10s %8s %8s %8s\n", "", "moves/s", "median ms", "p99 ms", "max ms", "CPU");
    const double few = measureFew(seconds);

    MeasuredRelay relay;
    const double emptyKiB = relay.residentKiB();
    bench::Crowd crowd(relay.port(), guests);
    const double slowdown = measure(QString("%1 guests").arg(guests), relay, crowd, seconds) / few;
    const double perGuest = (relay.residentKiB() - emptyKiB) / guests;
    crowd.addHardCpus(HardTables);
    measure(QString("%1 guests, %2 Hard CPUs").arg(guests).arg(HardTables), relay, crowd, seconds);

    std::printf("\nThe CPUs made %d moves.\nMedian against that of %d guests: %.2f (at most %.0f)\n"
                "KiB a guest: %.1f (at most %.0f), over %.0f MiB when empty\n",
                crowd.cpuMoves(), FewGuests, slowdown, MostSlowdown, perGuest, MostKiBPerGuest,
                emptyKiB / 1024);
    return slowdown <= MostSlowdown && perGuest <= MostKiBPerGuest;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int guests = arguments.value(1, "10000").toInt();
    const int seconds = arguments.value(2, "20").toInt();
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    try {
        if (guests < FewGuests || seconds < 1)
            throw std::runtime_error("usage: relay-load [GUESTS [SECONDS]], with at least 100 guests");
        return run(guests, seconds) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "relay-load: %s\n", error.what());
        return 2;
    }
}
