#pragma once

#include "core/analysis/ThresholdSolver.h"
#include "ui/look/inspector/InspectorScope.h"
#include "ui/look/viewport/ReadbackQueue.h"
#include "ui/services/LatestOnlyTask.h"
#include "ui/services/Services.h"

namespace cel {

/// The distribution of one detector's edge strengths in the image.
struct EdgeHistogram {
    Q_GADGET
    QML_VALUE_TYPE(edgeHistogram)
    /// Bar heights from 0 to 1, proportional to the square root of each bin's count.
    Q_PROPERTY(QList<double> barHeights MEMBER barHeights CONSTANT)
    /// The threshold's position on the strength axis, from 0 to 1.
    Q_PROPERTY(double threshold MEMBER threshold CONSTANT)
    /// The strengths at the two ends of the axis, as display text.
    Q_PROPERTY(QString minimumLabel MEMBER minimumLabel CONSTANT)
    Q_PROPERTY(QString maximumLabel MEMBER maximumLabel CONSTANT)

public:
    QList<double> barHeights;
    double threshold = 0;
    QString minimumLabel;
    QString maximumLabel;
};

/// Sets the edge detectors' thresholds: by dragging on a histogram, automatically, or from constraints that are painted
/// over edges.
class EdgeThresholdModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Indexed by EdgeDetector.
    Q_PROPERTY(QList<cel::EdgeHistogram> histograms READ histograms NOTIFY changed)
    Q_PROPERTY(int constraintCount READ constraintCount NOTIFY changed)
    /// A message for each constraint that cannot be satisfied.
    Q_PROPERTY(QStringList conflicts READ conflicts NOTIFY changed)

public:
    using BarHeights = std::array<QList<double>, edgeDetectors.size()>;
    EdgeThresholdModel(Services& services, const InspectorScope& scope, const ViewportModel& viewportModel,
                       ReadbackQueue& readbackQueue);

    [[nodiscard]] QList<EdgeHistogram> histograms() const;
    [[nodiscard]] int constraintCount() const { return int(constraints().size()); }
    [[nodiscard]] QStringList conflicts() const;

    /// The EdgeDetector whose threshold has the look key `key`, or -1.
    Q_INVOKABLE static int findDetector(const QString& key);
    /// Sets the threshold of `detector` to the strength at `position`, from 0 to 1 along the histogram's axis.
    Q_INVOKABLE void moveThreshold(int detector, double position);
    /// Computes thresholds from the current image in a job, and applies them.
    Q_INVOKABLE void autoDetectThresholds();
    Q_INVOKABLE void clearConstraints();

    [[nodiscard]] const std::vector<EdgeConstraint>& constraints() const {
        return m_services.store.document().edgeConstraints;
    }
    /// Returns true if the constraint at `index` is part of a conflict.
    [[nodiscard]] bool hasConflict(int index) const;
    /// Adds a constraint that keeps or drops the edges within `radius` of `stroke`, both in rendered pixels, and solves
    /// the thresholds.
    void addConstraint(const std::vector<glm::dvec2>& stroke, double radius, bool keepsEdges);
    void removeConstraint(int index);

signals:
    void changed();

private:
    [[nodiscard]] StrengthAxis getAxis(EdgeDetector detector) const {
        return {detector, *m_viewportModel.renderRequest().sceneBounds};
    }
    [[nodiscard]] LookKey getScopedKey(const Param& param) const {
        return m_scope.findKey(param).value_or(LookKey({}, param));
    }
    [[nodiscard]] EdgeThresholds readThresholds() const;
    void writeThresholds(Document& document, const EdgeThresholds& requested) const;
    void analyzeReadback(const FrameReadback& readback);

    Services& m_services;
    const InspectorScope& m_scope;
    const ViewportModel& m_viewportModel;
    ReadbackQueue& m_readbackQueue;
    ReadbackPoller m_poller;
    BarHeights m_barHeights;
    LatestOnlyTask m_histogramTask;
    std::vector<ConstraintConflict> m_conflicts;
};

/// Formats an edge `strength` with the unit of `detector`.
QString formatEdgeStrength(EdgeDetector detector, double strength);

} // namespace cel
