#include "core/document/References.h"
#include "core/document/SceneEdits.h"
#include "tests/support/Test.h"

class ReferencesTest : public Test {
    Q_OBJECT

    /// Has the objects "Hero" and "Guard", a sprite and a sheet of "Hero", and an actor that wears the sprite's skin.
    Document m_document;

    void setUp() override {
        m_document = {.scene = {{{.name = "Hero"}, {.name = "Guard"}}}};
        Sprite& sprite = m_document.sprites.emplace_back(Sprite::makeBlank("Sprite"));
        sprite.skins[0].name = "Red";
        sprite.model = ModelLink{.object = ItemReference("Hero"), .appliedSkin = ItemReference("Red")};
        m_document.sheets.emplace_back(ItemReference("Hero"));
        m_document.rooms.emplace_back().actors.push_back(
            {.sprite = ItemReference("Sprite"), .skin = ItemReference("Red")});
        resolveReferences(m_document);
    }

    [[nodiscard]] ModelLink getLink() const { return m_document.sprites[0].model.value_or(ModelLink()); }
    [[nodiscard]] const Actor& getActor() const { return m_document.rooms[0].actors[0]; }

private slots:
    void referencesFollowItemsThatExchangeNames() {
        std::swap(m_document.scene.objects[0].name, m_document.scene.objects[1].name);
        resolveReferences(m_document);
        QCOMPARE(getLink().object.name, "Guard");
        QCOMPARE(m_document.sheets[0].object.name, "Guard");
    }

    void actorFollowsRenamedSpriteAndSkin() {
        m_document.sprites[0].name = "Knight";
        m_document.sprites[0].skins[0].name = "Blue";
        resolveReferences(m_document);
        QCOMPARE(getActor().sprite.name, "Knight");
        QCOMPARE(getActor().skin.name, "Blue");
        QCOMPARE(getLink().appliedSkin.name, "Blue");
    }

    void copyGetsNewIdAndNoReference() {
        m_document.sprites.push_back(m_document.sprites[0]);
        m_document.sprites[1].name = "Copy";
        resolveReferences(m_document);
        std::ranges::reverse(m_document.sprites);
        resolveReferences(m_document);
        QCOMPARE(getActor().sprite.name, "Sprite");
    }

    void spriteOfRemovedObjectPassesToObjectWithItsName() {
        removeObjects(m_document, {"Hero"});
        resolveReferences(m_document);
        QCOMPARE(getLink().object.name, "Hero");
        renameObject(m_document, "Guard", "Hero");
        renameObject(m_document, "Hero", "King");
        QCOMPARE(getLink().object.name, "King");
    }

    void objectKeepsOwnSpriteWhenTakingNameOfRemovedObject() {
        m_document.sprites.emplace_back(Sprite::makeBlank("Other")).model = ModelLink{ItemReference("Guard")};
        removeObjects(m_document, {"Hero"});
        resolveReferences(m_document);
        renameObject(m_document, "Guard", "Hero");
        QVERIFY(!m_document.sprites[0].model);
        QCOMPARE(m_document.sprites[1].model.value_or(ModelLink()).object.name, "Hero");
    }
};

CEL_TEST(ReferencesTest);
#include "ReferencesTest.moc"
