#pragma once

// Includes what most tests use, so that they need not.
#include "core/base/JsonFile.h"
#include "core/io/image/ImageFile.h"
#include "tests/support/ColorHelpers.h"
#include "tests/support/GltfBuilder.h"
#include "tests/support/Process.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>

namespace cel::test {

/// The base of every test class. An unexpected Qt warning fails the test.
class Test : public QObject {
    Q_OBJECT

protected:
    /// Runs before each test function. Override this instead of declaring QtTest's init().
    virtual void setUp() {}

    /// Returns the path of `name` in a temporary directory that is empty when each test function starts.
    [[nodiscard]] QString getTempPath(const QString& name = {}) const { return m_tempDirectory->filePath(name); }
    /// These three write the file `name` in the temporary directory, and return its path.
    QString writeTempFile(const QString& name, const QByteArray& bytes) const;
    QString writeTempJson(const QString& name, const Json& json) const { return writeTempFile(name, formatJson(json)); }
    QString writeTempPng(const QString& name, const QImage& image) const;
    /// These two read the file `name` in the temporary directory.
    [[nodiscard]] QByteArray readTempFile(const QString& name) const;
    [[nodiscard]] Json loadTempJson(const QString& name) const { return parseJson(readTempFile(name)); }

private slots:
    void init();

private:
    std::unique_ptr<QTemporaryDir> m_tempDirectory;
};

/// Registers the `factory` of the test class `name` for runTests(). Returns false if `name` is already registered.
bool registerTest(const char* name, std::unique_ptr<Test> (*factory)()) noexcept;

/// Runs every registered class, or only the class that the first argument names. Other arguments are passed to QtTest.
int runTests();

/// Resolves `path` relative to the repository root.
QString getSourcePath(const QString& path);
/// Ends the test because the program, package or data that `message` names is missing. The test fails if
/// CELSMITH_REQUIRE_TOOLS is set, and is skipped otherwise.
void reportMissingDependency(const QString& message);
/// Resolves `path` relative to CELSMITH_TEST_DATA. Calls reportMissingDependency() if the file does not exist.
QString getTestDataPath(const QString& path);
QByteArray readContents(const QString& path);
/// Returns the paths of the entries at any depth below `directory` that match `nameFilters` and `filters`.
QStringList listRecursively(const QString& directory, const QStringList& nameFilters = {},
                            QDir::Filters filters = QDir::Files);

/// Adds the QString data column `column`, and a row for each of `values` that is named after the value.
void addStringRows(const char* column, std::initializer_list<const char*> values);

/// Parses `text` as JSON, after replacing single quotes with double quotes.
Json makeJson(const QString& text);

/// Returns the text of the Error that `task` throws. Fails the test if `task` does not throw.
QString captureError(const std::function<void()>& task);

} // namespace cel::test

// Test classes are declared in the global namespace.
using namespace cel;
using namespace cel::test;

/// Registers `Class` with runTests(). Write it after the class definition.
#define CEL_TEST(Class)                                                                                                \
    [[maybe_unused]] static const bool registered##Class = cel::test::registerTest(                                    \
        #Class, []() -> std::unique_ptr<cel::test::Test> { return std::make_unique<Class>(); })

/// Verifies that the string `text` contains the substring `part`.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(QString(part)), qPrintable(QString(text)))

/// Verifies that `actual` is within `tolerance` of `expected`. Accepts numbers, or GLM vectors of the same type.
#define VERIFY_NEAR(actual, expected, tolerance) QCOMPARE_LE(double(glm::distance(actual, expected)), double(tolerance))
