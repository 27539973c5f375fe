#include "tests/ui/models/ModelTest.h"

class InspectorScopeTest : public ModelTest {
    Q_OBJECT

    /// Writes `value` to the parameter `key` in the current scope.
    void writeInScope(const QString& key, const Json& value) const {
        const InspectorScope& scope = *look().scope();
        const std::optional<LookKey> scopedKey = scope.findKey(requireParam(key));
        if (!scopedKey)
            QFAIL(qPrintable(key + " has no row in this scope"));
        scope.editLook("Edit", [&](Look& edited) { scope.writeValue(edited, *scopedKey, value); });
    }

private slots:
    void editOfStateIsPreviewedWithoutModifyingLook() {
        const double initialAzimuth = store().look().light.azimuth;
        look().stateEditor()->addState();
        writeInScope("light.azimuth", 123);
        QCOMPARE(store().look().light.azimuth, initialAzimuth);
        QCOMPARE(look().scope()->look().light.azimuth, 123);
        QCOMPARE(look().viewportModel()->renderRequest().look.light.azimuth, 123);
        look().scope()->setStateIndex(-1);
        QCOMPARE(look().viewportModel()->renderRequest().look.light.azimuth, initialAzimuth);
    }

    void categoryFilterWritesOverride() {
        look().scope()->setProperty("categoryFilter", QVariant::fromValue(InspectorScope::CategoryFilter::Characters));
        const bool sharedValue = store().look().outline.color;
        writeInScope("outline.color.enabled", !sharedValue);
        QCOMPARE(store().look().outline.color, sharedValue);
        QCOMPARE(resolveCategoryLook(store().look(), ObjectCategory::Character).outline.color, !sharedValue);
        QVERIFY(look().viewportModel()->renderRequest().expectsOverrides);
    }

    void targetsListSelectedNodeAndItsMaterials() {
        look().tree()->selectRow(2);
        QCOMPARE(look().scope()->targets(), (QStringList{"Object: Slider", "Material: Brick"}));
        look().tree()->selectAll();
        QCOMPARE(look().scope()->targets(), (QStringList{"2 selected objects", "Material: Grass", "Material: Brick"}));
    }
};

CEL_TEST(InspectorScopeTest);
#include "InspectorScopeTest.moc"
