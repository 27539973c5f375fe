#pragma once

#include "core/base/Json.h"
#include "core/look/LookFile.h"

#include <QDir>
#include <QRandomGenerator>

namespace cel::test {

/// Conformance vectors: inputs with the outputs of the C++ implementation, which the Godot and web runtimes must
/// reproduce. They are grouped into suites; conformance.gd and conformance.mjs have one function for each suite.
class ConformanceVectors {
public:
    /// Generates all suites from a fixed seed. Writes their inputs to "vectors.json" in `outputDirectory`, beside the
    /// files that the inputs name.
    explicit ConformanceVectors(const QString& outputDirectory);

    /// Fails the test unless `outputs`, which has a list for each suite, matches the expected output of every vector.
    void verifyOutputs(const Json& outputs) const;

    /// Appends a vector to `suite`. A number in a runtime's output may differ from `expected` by `tolerance`.
    void addVector(const char* suite, const Json& input, const Json& expected, double tolerance = 1e-3);
    /// Writes `bytes` to a new file in `directory` whose name ends in `suffix`, and returns the name.
    QString addFile(const QString& suffix, const QByteArray& bytes);

    /// Writes `look` with addFile().
    QString addLookFile(const Look& look) { return addFile(lookSuffix, formatJson(lookToJson(look))); }

    /// Returns a random number from `min` to `max`, rounded to three decimals.
    double generateNumber(double min, double max);
    /// Returns a random integer from `min` to `max`, inclusive.
    int generateInteger(int min, int max) { return m_random.bounded(min, max + 1); }
    bool generateBool() { return generateInteger(0, 1) == 1; }
    /// Returns a random element of the list `options`.
    Json generateChoice(const Json& options) { return options[generateInteger(0, int(options.size()) - 1)]; }

    QDir directory;

private:
    struct Vector {
        Json input;
        Json expected;
        double tolerance = 0;
    };

    std::map<std::string, std::vector<Vector>> m_suites;
    QRandomGenerator m_random{1};
    int m_fileCount = 0;
};

/// Adds the suites "shaderInputs" and "states".
void addLookVectors(ConformanceVectors& vectors);
/// Adds the suite "camera".
void addCameraVectors(ConformanceVectors& vectors);
/// Adds the suite "partTable".
void addPartTableVectors(ConformanceVectors& vectors);
/// Adds the suite "floor".
void addFloorVectors(ConformanceVectors& vectors);
/// Adds the suites "actorDefaults", "frameTiming" and "walk".
void addActorVectors(ConformanceVectors& vectors);
/// Adds the suites "mud" and "mudStatistics".
void addMudVectors(ConformanceVectors& vectors);

} // namespace cel::test
