#pragma once

#include "ui/paint/PaintPane.h"
#include "ui/skin/SpriteEditor.h"

namespace cel {

/// Lists the errors that prevent baking a sprite's frames into skin coordinates, and offers a fix for each: frame
/// pixels whose colour identifies no single texel of the map, and colours that occur twice in the map.
class BakeErrorModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Descriptions of the first 500 errors.
    Q_PROPERTY(QStringList rows MEMBER m_rows NOTIFY changed)
    /// Total number of errors, including those that are not listed.
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed)
    /// Index of the selected row, or -1.
    Q_PROPERTY(int current MEMBER m_current WRITE selectRow NOTIFY changed)
    /// Describes what fixSelected() would do; empty if there is no fix.
    Q_PROPERTY(QString fixText READ fixText NOTIFY changed)

public:
    /// An unmapped pixel of a source frame, or a duplicate colour in the map.
    struct BakeError {
        int animation = -1; ///< -1 for a duplicate colour in the map.
        int frame = 0;
        QPoint pixel;
        QPoint firstOccurrence; ///< For a duplicate colour, the earlier texel with that colour.
        UnmappedPixel::Cause cause = UnmappedPixel::Cause::Ambiguous;
    };

    explicit BakeErrorModel(SpriteEditor& editor);

    [[nodiscard]] const BakeError* selectedError() const { return m_current < 0 ? nullptr : &m_errors[m_current]; }
    [[nodiscard]] QString fixText() const;
    /// Selects the error at `row`, and opens its frame.
    void selectRow(int row);
    Q_INVOKABLE void fixSelected();
    Q_INVOKABLE void fixAll();

signals:
    void changed();
    /// Asks the panes to scroll the selected error's pixel into view.
    void revealRequested();

private:
    void rebuild();

    SpriteEditor& m_editor;
    std::vector<BakeError> m_errors;
    QStringList m_rows;
    int m_count = 0;
    int m_current = -1;
};

} // namespace cel
