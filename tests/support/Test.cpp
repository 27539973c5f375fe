#include "tests/support/Test.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <map>

namespace cel::test {
namespace {

auto& getTestRegistry() {
    static std::map<QString, std::unique_ptr<Test> (*)()> factories;
    return factories;
}

} // namespace

void Test::init() {
    QTest::failOnWarning();
    m_tempDirectory = std::make_unique<QTemporaryDir>();
    setUp();
}

QString Test::writeTempFile(const QString& name, const QByteArray& bytes) const {
    writeFiles({{getTempPath(name), bytes}});
    return getTempPath(name);
}

QString Test::writeTempPng(const QString& name, const QImage& image) const {
    return writeTempFile(name, encodePng(image));
}

QByteArray Test::readTempFile(const QString& name) const {
    return readContents(getTempPath(name));
}

bool registerTest(const char* name, std::unique_ptr<Test> (*factory)()) noexcept {
    return getTestRegistry().emplace(name, factory).second;
}

int runTests() {
    QStringList arguments = QCoreApplication::arguments();
    const QString selectedClass = getTestRegistry().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    QStringList failedClasses;
    for (const auto& [name, factory] : getTestRegistry()) {
        if (!selectedClass.isEmpty() && name != selectedClass)
            continue;
        const Result<int> failureCount = tryInvoke([&] { return QTest::qExec(factory().get(), arguments); });
        if (failureCount != 0)
            failedClasses << name;
        if (!failureCount) {
            qInfo().noquote() << "QtTest cannot continue after the uncaught exception:"
                              << failureCount.error().toString();
            break;
        }
    }
    if (!failedClasses.isEmpty())
        qInfo().noquote() << "Failed:" << failedClasses.join(", ");
    return failedClasses.isEmpty() && !getTestRegistry().empty() ? 0 : 1;
}

QString getSourcePath(const QString& path) {
    return QDir(CELSMITH_SOURCE_DIR).filePath(path);
}

void reportMissingDependency(const QString& message) {
    if (!qEnvironmentVariableIsEmpty("CELSMITH_REQUIRE_TOOLS"))
        QFAIL(qPrintable(message + ", and CELSMITH_REQUIRE_TOOLS is set"));
    QSKIP(qPrintable(message));
}

QString getTestDataPath(const QString& path) {
    const QString directory = qEnvironmentVariable("CELSMITH_TEST_DATA");
    if (directory.isEmpty() || !QDir(directory).exists(path))
        reportMissingDependency("CELSMITH_TEST_DATA does not name a directory that contains " + path);
    return QDir(directory).absoluteFilePath(path);
}

QByteArray readContents(const QString& path) {
    return readFile(path, limits::modelBytes);
}

QStringList listRecursively(const QString& directory, const QStringList& nameFilters, QDir::Filters filters) {
    QStringList paths;
    for (QDirIterator iterator(directory, nameFilters, filters, QDirIterator::Subdirectories); iterator.hasNext();)
        paths << iterator.next();
    return paths;
}

void addStringRows(const char* column, std::initializer_list<const char*> values) {
    QTest::addColumn<QString>(column);
    for (const char* value : values)
        QTest::newRow(value) << value;
}

Json makeJson(const QString& text) {
    return Json::parse(QString(text).replace(u'\'', u'"').toStdString());
}

QString captureError(const std::function<void()>& task) {
    const Result<void> result = tryInvoke(std::cref(task));
    QVERIFY2(!result, "expected an Error, but none was thrown");
    return result.error().toString();
}

} // namespace cel::test
