#include "tests/support/Conformance.h"

#include "core/base/Files.h"

#include <QTest>

namespace cel::test {
namespace {

/// Describes the first difference between `actual` and `expected`, or returns an empty string if there is none.
QString findDifference(const Json& actual, const Json& expected, double tolerance) {
    // Flattening maps the JSON pointer of each scalar to its value.
    const Json actualValues = actual.flatten();
    const Json expectedValues = expected.flatten();
    for (const auto& entry : expectedValues.items()) {
        const Json value = actualValues.value(entry.key(), Json());
        if (value.is_number() && entry.value().is_number()
                ? std::abs(value.get<double>() - entry.value().get<double>()) > tolerance
                : value != entry.value())
            return QString::fromStdString(entry.key() + " is " + value.dump() + ", expected " + entry.value().dump());
    }
    return actualValues.size() == expectedValues.size()
               ? QString()
               : u"value count is %1, expected %2"_s.arg(actualValues.size()).arg(expectedValues.size());
}

} // namespace

ConformanceVectors::ConformanceVectors(const QString& outputDirectory) : directory(outputDirectory) {
    for (const auto addSuites :
         {addLookVectors, addCameraVectors, addPartTableVectors, addFloorVectors, addActorVectors, addMudVectors}) {
        m_random.seed(1); // A change to one generator does not affect the others.
        addSuites(*this);
    }
    Json inputs;
    for (const auto& [suite, vectors] : m_suites)
        for (const Vector& vector : vectors)
            inputs[suite].push_back(vector.input);
    writeFiles({{directory.filePath("vectors.json"), formatJson(inputs)}});
}

void ConformanceVectors::verifyOutputs(const Json& outputs) const {
    QStringList failedSuites;
    for (const auto& [suite, vectors] : m_suites) {
        const Json suiteOutputs = outputs.value(suite, Json::array());
        QCOMPARE(suiteOutputs.size(), vectors.size());
        int failureCount = 0;
        for (size_t i = 0; i < vectors.size(); ++i) {
            const QString difference = findDifference(suiteOutputs[i], vectors[i].expected, vectors[i].tolerance);
            if (!difference.isEmpty() && ++failureCount <= 3)
                qInfo("%s[%zu]: %s, for the input %.400s", suite.c_str(), i, qPrintable(difference),
                      vectors[i].input.dump().c_str());
        }
        if (failureCount > 0)
            failedSuites << u"%1: %2 of %3 vectors differ"_s.arg(QString::fromStdString(suite))
                                .arg(failureCount)
                                .arg(vectors.size());
    }
    QVERIFY2(failedSuites.isEmpty(), qPrintable(failedSuites.join("; ")));
}

void ConformanceVectors::addVector(const char* suite, const Json& input, const Json& expected, double tolerance) {
    m_suites[suite].push_back({.input = input, .expected = expected, .tolerance = tolerance});
}

QString ConformanceVectors::addFile(const QString& suffix, const QByteArray& bytes) {
    QString name = QString::number(++m_fileCount) + suffix;
    writeFiles({{directory.filePath(name), bytes}});
    return name;
}

double ConformanceVectors::generateNumber(double min, double max) {
    return std::clamp(std::round(std::lerp(min, max, m_random.generateDouble()) * 1000) / 1000, min, max);
}

} // namespace cel::test
