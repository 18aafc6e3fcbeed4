#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/kit/background_task.h"

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

class BackgroundTaskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStepIsHeardHereAndThenTheResult() {
        QList<int> heard;
        const auto hear = [&](int value) { heard += QThread::currentThread() == thread() ? value : -1; };
        const BackgroundTask task(
            [](const Progress& progress) {
                for (int step = 0; step < 3; ++step)
                    progress.report(step, 3);
                return 99;
            },
            hear, [&](int step, int) { hear(step); });
        QVERIFY(eventually([&] { return heard.contains(99); }));
        QCOMPARE(heard, QList<int>({0, 1, 2, 99}));
    }

    void nothingIsHeardOnceItIsDestroyed() {
        int heard = 0;
        {
            const BackgroundTask task(
                [](const Progress& progress) {
                    progress.report(0, 1);
                    while (!*progress.cancelled)
                        QThread::msleep(1);
                    return 0;
                },
                [&](int) { ++heard; }, [&](int, int) { ++heard; });
        }
        QCoreApplication::processEvents();
        QCOMPARE(heard, 0);
    }
};

DIAMOND_TEST(BackgroundTaskTest)
#include "background_task_test.moc"
