#include "ui/look/tools/EdgeThresholdModel.h"

namespace cel {
namespace {

ReadbackLayers getEdgeLayers() {
    return {ReadbackLayer::Depth, ReadbackLayer::DepthEdges, ReadbackLayer::CreaseEdges};
}

EdgeThresholdModel::BarHeights computeBarHeights(const FrameReadback& readback,
                                                 std::optional<ObjectCategory> category) {
    const EdgeStrengths strengths(readback, category);
    EdgeThresholdModel::BarHeights barHeights;
    for (const EdgeDetector detector : edgeDetectors) {
        const auto counts = strengths.computeHistogram(detector);
        for (const int count : counts)
            barHeights[size_t(detector)] << std::sqrt(double(count) / std::max(std::ranges::max(counts), 1));
    }
    return barHeights;
}

} // namespace

QString formatEdgeStrength(EdgeDetector detector, double strength) {
    if (detector == EdgeDetector::Depth)
        return strength > FrameReadback::skyDepth ? EdgeThresholdModel::tr("infinite")
                                                  : EdgeThresholdModel::tr("%1 m").arg(strength, 0, 'g', 3);
    return detector == EdgeDetector::Crease ? u"%1°"_s.arg(qRound(strength * 10) / 10.0)
                                            : QString::number(strength, 'g', 3);
}

EdgeThresholdModel::EdgeThresholdModel(Services& services, const InspectorScope& scope,
                                       const ViewportModel& viewportModel, ReadbackQueue& readbackQueue)
    : m_services(services), m_scope(scope), m_viewportModel(viewportModel), m_readbackQueue(readbackQueue),
      m_poller(readbackQueue, viewportModel, getEdgeLayers(),
               [this](const FrameReadback& readback) { analyzeReadback(readback); }) {
    const auto syncWithScope = [this] {
        m_poller.setActive(m_scope.tab() == InspectorScope::Tab::Lines);
        m_poller.scheduleReadback();
        std::erase_if(m_conflicts, [&](const ConstraintConflict& conflict) {
            return std::max(conflict.constraintIndex, conflict.opposingIndex) >= constraintCount();
        });
        emit changed();
    };
    connect(&scope, &InspectorScope::changed, this, syncWithScope);
    connect(&services.store, &DocumentStore::changed, this, [this, syncWithScope](const ChangeSet& changes) {
        if ((changes.edgeConstraints || changes.scene) && m_scope.tab() == InspectorScope::Tab::Lines)
            syncWithScope();
    });
}

void EdgeThresholdModel::analyzeReadback(const FrameReadback& readback) {
    const auto task = [readback, category = m_scope.getCategory()](const CancellationCheck&) {
        return computeBarHeights(readback, category);
    };
    m_histogramTask.start(task, [this](const Result<BarHeights>& barHeights) {
        m_barHeights = barHeights.value_or(BarHeights());
        emit changed();
    });
    m_conflicts = solveThresholds(readback, constraints(), readThresholds(), m_scope.getCategory()).conflicts;
    emit changed();
}

EdgeThresholds EdgeThresholdModel::readThresholds() const {
    EdgeThresholds current;
    for (const EdgeDetector detector : edgeDetectors)
        current[size_t(detector)] = {getScopedKey(getEnabledParam(detector)).read(m_scope.look()) == true,
                                     getScopedKey(getThresholdParam(detector)).read(m_scope.look()).get<double>()};
    return current;
}

void EdgeThresholdModel::writeThresholds(Document& document, const EdgeThresholds& requested) const {
    const EdgeThresholds current = readThresholds();
    m_scope.applyChange(document, [&](Look& look) {
        for (const EdgeDetector detector : edgeDetectors) {
            const EdgeThreshold& edgeThreshold = requested[size_t(detector)];
            if (edgeThreshold.enabled != current[size_t(detector)].enabled)
                getScopedKey(getEnabledParam(detector)).write(look, edgeThreshold.enabled);
            if (edgeThreshold.threshold != current[size_t(detector)].threshold)
                getScopedKey(getThresholdParam(detector)).assign(look, edgeThreshold.threshold);
        }
    });
}

QList<EdgeHistogram> EdgeThresholdModel::histograms() const {
    QList<EdgeHistogram> result;
    const EdgeThresholds current = readThresholds();
    for (const EdgeDetector detector : edgeDetectors) {
        const StrengthAxis axis = getAxis(detector);
        result.append({m_barHeights[size_t(detector)],
                       std::clamp(axis.getPosition(current[size_t(detector)].threshold), 0.0, 1.0),
                       formatEdgeStrength(detector, axis.getStrengthAt(0)),
                       formatEdgeStrength(detector, axis.getStrengthAt(1))});
    }
    return result;
}

QStringList EdgeThresholdModel::conflicts() const {
    const QStringList quantityNames{tr("depth step"), tr("crease"), tr("change of colour")};
    QStringList messages;
    for (const ConstraintConflict& conflict : m_conflicts) {
        if (conflict.cause == ConstraintConflict::Cause::NoEdge)
            messages << tr("A Keep constraint has no edge under it.");
        else if (conflict.cause == ConstraintConflict::Cause::SkySilhouette)
            messages << tr("A Drop constraint lies against the sky, which passes any threshold. Switch that object's "
                           "lines off under Selection.");
        else
            messages << tr("A %1 of %2 is marked to keep, but one of %3 to drop. No threshold does both.")
                            .arg(quantityNames[int(conflict.detector)],
                                 formatEdgeStrength(conflict.detector, conflict.strength),
                                 formatEdgeStrength(conflict.detector, conflict.opposingStrength));
    }
    return messages;
}

int EdgeThresholdModel::findDetector(const QString& key) {
    const auto* const match = std::ranges::find(edgeDetectors, findParam(key),
                                                [](EdgeDetector detector) { return &getThresholdParam(detector); });
    return match == edgeDetectors.end() ? -1 : int(*match);
}

void EdgeThresholdModel::moveThreshold(int detector, double position) {
    EdgeThresholds requested = readThresholds();
    requested.at(detector).threshold = getAxis(EdgeDetector(detector)).getStrengthAt(std::clamp(position, 0.0, 1.0));
    m_services.store.edit(tr("Line threshold"), [&](Document& document) { writeThresholds(document, requested); });
}

void EdgeThresholdModel::autoDetectThresholds() {
    const auto applyProposals = [this](const FrameReadback& readback,
                                       const EdgeStrengths::ProposedThresholds& proposals) {
        EdgeThresholds requested = readThresholds();
        requested[0].enabled = requested[0].enabled || std::ranges::none_of(requested, &EdgeThreshold::enabled);
        for (size_t detector = 0; detector < requested.size(); ++detector)
            requested[detector].threshold = proposals[detector].value_or(requested[detector].threshold);
        requested = solveThresholds(readback, constraints(), requested, m_scope.getCategory()).thresholds;
        QStringList descriptions;
        for (const EdgeDetector detector : edgeDetectors)
            descriptions << (requested[size_t(detector)].enabled ? u"%1"_s : tr("%1, once it is switched on"))
                                .arg(formatEdgeStrength(detector, requested[size_t(detector)].threshold));
        m_services.store.edit(tr("Automatic thresholds"),
                              [&](Document& document) { writeThresholds(document, requested); });
        m_services.notifications.showStatusMessage(tr("Depth step %1 · crease angle %2 · colour distance %3")
                                                       .arg(descriptions[0], descriptions[1], descriptions[2]));
    };
    m_readbackQueue.requestReadback(getEdgeLayers(), [this, applyProposals](const FrameReadback& readback) {
        const auto task = [readback, category = m_scope.getCategory()](const CancellationCheck&) {
            return EdgeStrengths(readback, category).proposeThresholds();
        };
        m_services.jobQueue.enqueue(tr("Analysing edges"), task, std::bind_front(applyProposals, readback));
    });
}

void EdgeThresholdModel::clearConstraints() {
    m_services.store.edit(tr("Clear constraints"), [](Document& document) { document.edgeConstraints.clear(); });
}

bool EdgeThresholdModel::hasConflict(int index) const {
    return std::ranges::any_of(m_conflicts, [&](const ConstraintConflict& conflict) {
        return conflict.constraintIndex == index || conflict.opposingIndex == index;
    });
}

void EdgeThresholdModel::removeConstraint(int index) {
    m_conflicts.clear();
    m_services.store.edit(tr("Remove a constraint"), [&](Document& document) {
        document.edgeConstraints.erase(document.edgeConstraints.begin() + index);
    });
}

void EdgeThresholdModel::addConstraint(const std::vector<glm::dvec2>& stroke, double radius, bool keepsEdges) {
    m_readbackQueue.requestReadback(getEdgeLayers(), [this, stroke, radius, keepsEdges](const FrameReadback& readback) {
        const EdgeConstraint constraint = makeEdgeConstraint(readback, stroke, radius, keepsEdges);
        if (constraint.points.empty())
            m_services.notifications.showStatusMessage(tr("There is only sky under that stroke"));
        else
            m_services.store.edit(keepsEdges ? tr("Keep lines") : tr("Drop lines"), [&](Document& document) {
                document.edgeConstraints.push_back(constraint);
                const ThresholdSolution solution =
                    solveThresholds(readback, document.edgeConstraints, readThresholds(), m_scope.getCategory());
                writeThresholds(document, solution.thresholds);
                // The solution holds only with its depth threshold in use, even if that is unchanged.
                m_scope.applyChange(document, [&](Look& look) {
                    const LookKey key = getScopedKey(getThresholdParam(EdgeDetector::Depth));
                    key.assign(look, key.read(look));
                });
            });
        analyzeReadback(readback);
    });
}

} // namespace cel
