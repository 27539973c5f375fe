#include "ui/services/LatestOnlyTask.h"
#include "tests/support/Test.h"

#include <QSemaphore>

class LatestOnlyTaskTest : public Test {
    Q_OBJECT

private slots:
    void startCancelsRunningTaskAndSkipsQueuedTask() {
        QSemaphore started;
        QSemaphore resumed;
        QList<bool> cancellationFlags;
        QList<int> results;
        LatestOnlyTask task;
        for (int index = 0; index < 3; ++index) {
            task.start(
                [&, index](const CancellationCheck& isCancelled) {
                    started.release();
                    std::ignore = resumed.tryAcquire(1, 10'000);
                    cancellationFlags << isCancelled();
                    if (isCancelled())
                        throw CancellationError();
                    return index;
                },
                [&](const Result<int>& result) { results << *result; });
            QVERIFY(index > 0 || started.tryAcquire(1, 10'000));
        }
        resumed.release(3);
        QTRY_COMPARE(results, QList{2});
        QCOMPARE(cancellationFlags, (QList{true, false}));
    }

    void cancelDiscardsUndeliveredResult() {
        bool delivered = false;
        LatestOnlyTask task;
        task.start([](const CancellationCheck&) { return 1; }, [&](const Result<int>&) { delivered = true; });
        QThread::msleep(50); // Lets the task finish without processing events.
        task.cancel();
        QTest::qWait(50);
        QVERIFY(!delivered);
    }

    void errorIsDeliveredAsDiagnostic() {
        QString cause;
        LatestOnlyTask task;
        task.start([](const CancellationCheck&) -> int { throw Error("the clip is too large"); },
                   [&](const Result<int>& result) { cause = result.error().cause; });
        QTRY_COMPARE(cause, "the clip is too large");
    }
};

CEL_TEST(LatestOnlyTaskTest);
#include "LatestOnlyTaskTest.moc"
