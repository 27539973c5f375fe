#include "ui/services/DocumentStore.h"
#include "tests/support/Test.h"

class DocumentStoreTest : public Test {
    Q_OBJECT

    static void applyRandomEdit(Document& document, QRandomGenerator& random) {
        const auto addOrRemove = [&](auto& items, const auto& newItem) {
            if (const int index = random.bounded(int(items.size()) + 1);
                index < std::ssize(items) && random.bounded(3) == 0)
                items.erase(items.begin() + index);
            else
                items.insert(items.begin() + index, newItem);
        };
        const QString name = QString::number(random.generate());
        document.look().light.azimuth = random.generateDouble();
        addOrRemove(document.scene.objects, SceneObject{.name = name});
        addOrRemove(document.rooms, Room::fromBackground({Raster(QSize(8, 8))}, name));
        addOrRemove(document.sprites, Sprite::makeBlank(name));
        if (!document.sprites.empty())
            document.sprites.back().animations[0].frames[0].raster.pixels.setPixel({random.bounded(32), 0},
                                                                                   {1, 2, 3, 255});
    }

    /// Returns the list to which each ChangeSet of `store` is appended.
    static std::shared_ptr<std::vector<ChangeSet>> recordChangeSets(const DocumentStore& store) {
        const auto recorded = std::make_shared<std::vector<ChangeSet>>();
        connect(&store, &DocumentStore::changed, &store,
                [recorded](const ChangeSet& changes) { recorded->push_back(changes); });
        return recorded;
    }

private slots:
    void editUndoAndRedoMarkOnlyModifiedMembers() {
        using Flags = std::vector<bool ChangeSet::*>;
        const std::vector<std::pair<Flags, std::function<void(Document&)>>> cases{
            {{&ChangeSet::scene}, [](Document& edited) { edited.scene.hasGround = false; }},
            {{&ChangeSet::looks}, [](Document& edited) { edited.looks.emplace_back(); }},
            {{&ChangeSet::looks, &ChangeSet::activeLook}, [](Document& edited) { edited.look().name = "Night"; }},
            {{&ChangeSet::activeLook}, [](Document& edited) { edited.activeLook = 1; }},
            {{&ChangeSet::frameRate}, [](Document& edited) { edited.frameRate = 7; }},
            {{&ChangeSet::resolution}, [](Document& edited) { edited.resolution = {320, 180}; }},
            {{&ChangeSet::gridSize}, [](Document& edited) { edited.gridSize = 3; }},
            {{&ChangeSet::edgeConstraints}, [](Document& edited) { edited.edgeConstraints.emplace_back(); }},
            {{&ChangeSet::sprites}, [](Document& edited) { edited.sprites.push_back(Sprite::makeBlank("Hero")); }},
            {{&ChangeSet::rooms}, [](Document& edited) { edited.rooms.emplace_back(); }},
            {{&ChangeSet::sheets}, [](Document& edited) { edited.sheets.emplace_back(); }},
            {{&ChangeSet::gameExport}, [](Document& edited) { edited.gameExport.exportOnSave = true; }}};
        DocumentStore store;
        const auto recorded = recordChangeSets(store);
        for (const auto& [flags, change] : cases) {
            store.edit("Edit", change);
            store.undo();
            store.redo();
            QCOMPARE(recorded->size(), 3);
            for (ChangeSet changes : std::exchange(*recorded, {})) {
                for (bool ChangeSet::* flag : flags)
                    QVERIFY(std::exchange(changes.*flag, false));
                QVERIFY(changes.isEmpty());
            }
        }
    }

    void editWithoutDifferenceEmitsNothing() {
        DocumentStore store;
        const auto recorded = recordChangeSets(store);
        store.edit("Edit", [](Document& edited) { edited.frameRate = Document().frameRate; });
        QVERIFY(recorded->empty());
        QVERIFY(store.undoText().isEmpty());
    }

    void resetMarksMembersThatAreEqual() {
        DocumentStore store;
        const auto recorded = recordChangeSets(store);
        store.reset({});
        QCOMPARE(recorded->size(), 1);
        QVERIFY(recorded->front().scene && recorded->front().activeLook && recorded->front().rooms);
    }

    /// The reference model is a list of complete document snapshots.
    void undoAndRedoMatchSnapshotModel() {
        QRandomGenerator random(7);
        DocumentStore store;
        std::vector<Document> snapshots(1);
        size_t index = 0;
        for (int iteration = 0; iteration < 400; ++iteration) {
            const int operation = random.bounded(10);
            if (operation < 3) {
                if (operation == 0)
                    store.beginUndoGroup();
                for (int count = 0; count < (operation == 0 ? 3 : 1); ++count)
                    store.edit("Edit", [&](Document& document) { applyRandomEdit(document, random); });
                store.endUndoGroup();
                snapshots.resize(++index);
                snapshots.push_back(store.document());
            } else if (operation == 3) {
                const auto reload = [iteration](Document& document) { document.gridSize = iteration; };
                store.applyToAllStates(reload);
                std::ranges::for_each(snapshots, reload);
            } else if (operation < 7) {
                store.undo();
                index -= index > 0 ? 1 : 0;
            } else {
                store.redo();
                index += index + 1 < snapshots.size() ? 1 : 0;
            }
            QVERIFY(store.document() == snapshots[index]);
            QVERIFY(store.getPreviousDocument() == snapshots[index > 0 ? index - 1 : 0]);
        }
    }
};

CEL_TEST(DocumentStoreTest);
#include "DocumentStoreTest.moc"
