#include "tests/support/Test.h"
#include "ui/services/Services.h"

#include <QSemaphore>

class JobQueueTest : public Test {
    Q_OBJECT

    using Type = JobQueue::Type;

    void setUp() override {
        m_services = std::make_unique<Services>();
        m_completed.clear();
    }

    /// Queues a job that blocks until the returned semaphore is released. Its callback appends `label` to m_completed.
    std::shared_ptr<QSemaphore> enqueueBlockedJob(const QString& label, Type type) {
        auto semaphore = std::make_shared<QSemaphore>();
        m_services->jobQueue.enqueue(
            label, [semaphore](const CancellationCheck&) { return semaphore->tryAcquire(1, 60'000); },
            [this, label](bool) { m_completed << label; }, type);
        return semaphore;
    }

    void waitUntilQueueIsEmpty() { QTRY_VERIFY(m_services->jobQueue.currentLabel().isEmpty()); }

    std::unique_ptr<Services> m_services;
    QStringList m_completed;

private slots:
    void reloadOvertakesBakeAndWrite() {
        const auto bake = enqueueBlockedJob("Bake", Type::Bake);
        enqueueBlockedJob("Write", Type::Write)->release();
        enqueueBlockedJob("Reload", Type::Reload)->release();
        QTRY_COMPARE(m_completed, QStringList{"Reload"});
        QCOMPARE(m_services->jobQueue.currentLabel(), "Bake");
        bake->release();
        QTRY_COMPARE(m_completed, (QStringList{"Reload", "Bake", "Write"}));
    }

    void reloadAndEditCompleteInQueueOrder() {
        for (const auto& [firstType, secondType] : {std::pair(Type::Edit, Type::Reload), {Type::Reload, Type::Edit}}) {
            m_completed.clear();
            const auto first = enqueueBlockedJob("First", firstType);
            const QFuture<void> second = m_services->jobQueue.enqueue(
                "Second", [](const CancellationCheck&) { return 0; }, [this](int) { m_completed << "Second"; },
                secondType);
            QTRY_VERIFY(second.isFinished());
            QTest::qWait(20);
            QVERIFY(m_completed.isEmpty());
            first->release();
            QTRY_COMPARE(m_completed, (QStringList{"First", "Second"}));
        }
    }

    void cancelStopsOnlyCurrentJob() {
        const auto first = enqueueBlockedJob("First", Type::Edit);
        enqueueBlockedJob("Second", Type::Edit)->release();
        m_services->jobQueue.cancelCurrentJob();
        first->release();
        waitUntilQueueIsEmpty();
        QCOMPARE(m_completed, QStringList{"Second"});
    }

    void cancelProjectJobsDiscardsFinishedResultsExceptWrites() {
        m_services->store.beginUndoGroup();
        enqueueBlockedJob("Bake", Type::Bake)->release();
        enqueueBlockedJob("Reload", Type::Reload)->release();
        enqueueBlockedJob("Write", Type::Write)->release();
        QTest::qWait(100);
        m_services->jobQueue.cancelProjectJobs();
        m_services->store.endUndoGroup();
        waitUntilQueueIsEmpty();
        QCOMPARE(m_completed, QStringList{"Write"});
    }

    void taskErrorBecomesNotification() {
        m_services->jobQueue.enqueue(
            "Read", [](const CancellationCheck&) -> int { throw Error("the file is empty"); },
            [this](int) { m_completed << "Read"; });
        waitUntilQueueIsEmpty();
        QVERIFY(m_completed.isEmpty());
        QCOMPARE(m_services->notifications.items().value(0).text, "The file is empty.");
    }

    void shutDownDrainsBothLanesWithoutCallbacks() {
        std::atomic<int> cancelledCount = 0;
        const auto pollUntilCancelled = [&](const CancellationCheck& isCancelled) -> int {
            for (const QDeadlineTimer deadline(10'000); !isCancelled() && !deadline.hasExpired();)
                QThread::msleep(1);
            cancelledCount += int(isCancelled());
            throw CancellationError();
        };
        for (const Type type : {Type::Bake, Type::Write, Type::Reload})
            m_services->jobQueue.enqueue("Poll", pollUntilCancelled, [this](int) { m_completed << "Poll"; }, type);
        m_services->jobQueue.shutDown();
        QCOMPARE(cancelledCount.load(), 3);
        QCoreApplication::processEvents();
        QVERIFY(m_completed.isEmpty());
        QVERIFY(m_services->notifications.items().isEmpty());
    }
};

CEL_TEST(JobQueueTest);
#include "JobQueueTest.moc"
