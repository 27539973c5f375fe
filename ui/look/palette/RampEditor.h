#pragma once

#include "core/color/PaletteOperations.h"
#include "ui/look/palette/PaletteEditor.h"
#include "ui/look/viewport/ReadbackQueue.h"

namespace cel {

/// A ramp, or a material with the colours of its ramp.
struct RampRow {
    Q_GADGET
    QML_VALUE_TYPE(rampRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QList<QColor> colors MEMBER colors CONSTANT)
    /// For a ramp, its palette indices as text. For a material, the name of its ramp, or empty if it uses the nearest.
    Q_PROPERTY(QString value MEMBER value CONSTANT)

public:
    QString name;
    QList<QColor> colors;
    QString value;
    bool operator==(const RampRow&) const = default;
};

/// Creates and edits ramps, and assigns them to materials. A ramp is a list of palette indices, from dark to light.
class RampEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// The ramps in use: those that the look defines, or else those derived from the palette.
    Q_PROPERTY(QList<cel::RampRow> ramps MEMBER m_ramps NOTIFY changed)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    /// Each material of the scene, with the colours of its assigned ramp, or else of the nearest ramp for most of its
    /// pixels.
    Q_PROPERTY(QList<cel::RampRow> materials MEMBER m_materials NOTIFY changed)
    /// The reason why the last input was rejected, or empty.
    Q_PROPERTY(QString validationError MEMBER m_validationError NOTIFY changed)
    /// A hue-shifted ramp through the current colour. The three properties that follow are its RampParams.
    Q_PROPERTY(QList<QColor> draft READ draft NOTIFY draftChanged)
    Q_PROPERTY(int draftCount MEMBER m_draftCount NOTIFY draftChanged)
    Q_PROPERTY(double draftHueShift MEMBER m_draftHueShift NOTIFY draftChanged)
    Q_PROPERTY(double draftLightnessRange MEMBER m_draftLightnessRange NOTIFY draftChanged)

public:
    RampEditor(const DocumentStore& store, const InspectorScope& scope, PaletteEditor& paletteEditor,
               ReadbackQueue& readbackQueue, const ViewportModel& viewportModel);

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] QList<QColor> draft() const { return toQColors(generateDraft()); }

    /// Adds the draft's new colours to the palette, and the draft to the ramps.
    Q_INVOKABLE void addDraft();
    /// Adds a ramp of the selected colours.
    Q_INVOKABLE void addRampFromSelection();
    /// Sets the colours of the ramp named `ramp` to the palette indices in `text`, separated by spaces or commas. An
    /// empty list removes the ramp.
    Q_INVOKABLE void setRampFromText(const QString& ramp, const QString& text);
    /// Selects the palette entries of the ramp at `rampIndex`.
    Q_INVOKABLE void selectRampColors(int rampIndex);
    /// Assigns the ramp named `ramp` to `material`. An empty `ramp` restores the nearest ramp.
    Q_INVOKABLE void assignToMaterial(const QString& material, const QString& ramp);
    /// Assigns the ramp named `ramp` to the target of the inspector's Selection tab.
    Q_INVOKABLE void assignToSelection(const QString& ramp);

signals:
    void changed();
    void draftChanged();

private:
    [[nodiscard]] Palette generateDraft() const;
    void editLook(const QString& label, const std::function<void(Look&)>& modify);
    void assignToKey(const LookKey& key, const QString& ramp);
    void refresh();

    const InspectorScope& m_scope;
    PaletteEditor& m_paletteEditor;
    const ViewportModel& m_viewportModel;
    ReadbackPoller m_poller;
    Ramps m_activeRamps;
    /// The palette that `m_activeRamps` was computed from.
    PaletteParams m_cachedPalette{.colors = {}};
    /// The index of the nearest ramp, by material name.
    std::map<QString, int> m_automaticRamps;
    QList<RampRow> m_ramps;
    QList<RampRow> m_materials;
    QString m_validationError;
    int m_draftCount = RampParams().count;
    double m_draftHueShift = RampParams().hueShift;
    double m_draftLightnessRange = RampParams().lightnessRange;
};

} // namespace cel
