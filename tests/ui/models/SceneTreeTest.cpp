#include "tests/ui/models/ModelTest.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

class SceneTreeTest : public ModelTest {
    Q_OBJECT

    [[nodiscard]] QStringList listRowNames() const {
        const SceneTree& tree = *look().tree();
        QStringList names;
        for (int row = 0; row < tree.rowCount(); ++row)
            names << tree.data(tree.index(row), tree.roleNames().key("name")).toString();
        return names;
    }

private slots:
    void rowsFollowExpansionAndDocument() {
        const QAbstractItemModelTester tester(look().tree());
        QCOMPARE(listRowNames(), (QStringList{"Left", "Base", "Slider", "Right"}));
        look().tree()->setExpanded(0, false);
        QCOMPARE(listRowNames(), (QStringList{"Left", "Right"}));
        store().edit("Remove", [](Document& edited) { edited.scene.objects.pop_back(); });
        QCOMPARE(listRowNames(), QStringList{"Left"});
        store().reset({});
        QCOMPARE(listRowNames(), QStringList());
    }

    void selectionOmitsRemovedObjects() {
        look().tree()->toggleSelection("Right");
        look().tree()->toggleSelection("Left");
        QCOMPARE(look().tree()->selectedNames(), (QStringList{"Right", "Left"}));
        store().edit("Remove", [](Document& edited) { edited.scene.objects.pop_back(); });
        QCOMPARE(look().tree()->selectedNames(), QStringList{"Left"});
    }

    void unrelatedEditDoesNotUpdateRows() {
        const QSignalSpy updates(look().tree(), &SceneTree::dataChanged);
        store().edit("Light", [](Document& edited) { edited.look().light.azimuth += 1; });
        QCOMPARE(updates.count(), 0);
        look().tree()->toggleVisibility(2);
        QCOMPARE(updates.count(), 1);
        QVERIFY(document().scene.objects[0].hiddenNodes == std::set{u"Slider"_s});
    }
};

CEL_TEST(SceneTreeTest);
#include "SceneTreeTest.moc"
