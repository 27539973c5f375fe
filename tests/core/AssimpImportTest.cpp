#include "core/io/model/ModelLoader.h"
#include "tests/support/Test.h"

/// Tests the import of OBJ and FBX files in the forms that real exporters write.
class AssimpImportTest : public Test {
    Q_OBJECT

    static constexpr auto triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl Skin\nf 1/1 2/1 3/1\n";
    static constexpr auto blenderCreator = "Blender (stable FBX IO) - 3.4.1 - 4.37.1";
    static constexpr auto autodeskCreator = "FBX SDK/FBX Plugins version 2020.2";

    struct FbxContents {
        QString creator = blenderCreator;
        TestMesh mesh = makeWall({}, {1, 1});
        QString materialProperties;
        QString color; ///< The value of the vertex colour attribute. Empty for no attribute.
        QString objects;
        QString connections;
    };

    /// Writes and imports an ASCII FBX file. The geometry has ID 1, its node ID 2, and the material ID 3.
    std::shared_ptr<const Model> loadFbx(const FbxContents& fbx) {
        QStringList positions;
        for (const glm::vec3& position : fbx.mesh.positions)
            positions << u"%1,%2,%3"_s.arg(position.x).arg(position.y).arg(position.z);
        QStringList indices;
        for (const uint32_t index : fbx.mesh.indices)
            indices << QString::number(indices.size() % 3 == 2 ? ~int(index) : int(index));
        QString text =
            u"; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\nCreator: '%1'\n}\nObjects: {\n"
            "Geometry: 1, 'Geometry::g', 'Mesh' {\nVertices: *%2 {\na: %3\n}\nPolygonVertexIndex: *%4 {\na: %5\n}\n"_s
                .arg(fbx.creator)
                .arg(3 * positions.size())
                .arg(positions.join(','))
                .arg(indices.size())
                .arg(indices.join(','));
        if (!fbx.color.isEmpty())
            text += u"LayerElementColor: 0 {\nMappingInformationType: 'ByPolygonVertex'\nReferenceInformationType: "
                    u"'Direct'\n"
                    "Colors: *%1 {\na: %2\n}\n}\n"_s.arg(4 * indices.size())
                        .arg(QStringList(indices.size(), fbx.color).join(','));
        text +=
            "LayerElementMaterial: 0 {\nMappingInformationType: 'AllSame'\nReferenceInformationType: 'IndexToDirect'\n"
            "Materials: *1 {\na: 0\n}\n}\nLayer: 0 {\nLayerElement: {\nType: 'LayerElementMaterial'\nTypedIndex: 0\n}\n"
            "LayerElement: {\nType: 'LayerElementColor'\nTypedIndex: 0\n}\n}\n}\nModel: 2, 'Model::m', 'Mesh' {\n}\n"
            "Material: 3, 'Material::Skin', '' {\nProperties70: {\n" +
            fbx.materialProperties + "}\n}\n" + fbx.objects +
            "}\nConnections: {\nC: 'OO',2,0\nC: 'OO',1,2\nC: 'OO',3,2\n" + fbx.connections + "}\n";
        return loadModel(writeTempFile("a.fbx", text.replace('\'', '"').toUtf8()));
    }

    MaterialParams loadFbxMaterial(const FbxContents& fbx) { return loadFbx(fbx)->materials.at(0).params; }

    static QString formatProperty(const QString& name, const QString& value) {
        return u"P: '%1', '%2', '', 'A',%3\n"_s.arg(name, value.contains(',') ? "ColorRGB" : "Number", value);
    }

    MaterialParams loadObjMaterial(const QByteArray& mtlText) {
        writeTempFile("a.mtl", mtlText);
        return loadModel(writeTempFile("a.obj", "mtllib a.mtl\n"_ba + triangleObj))->materials.at(0).params;
    }

private slots:
    void blenderMtlHasLinearColorsAndMetalness() {
        const QByteArray material = "newmtl Skin\nNs 250\nKa 0.75 0.75 0.75\nKd 0.2 0.06 0.02\nillum 3\n";
        for (const char* header : {"# Blender 3.4.1 MTL File: 'None'\n", "# Blender MTL File: 'a.blend'\r\n"}) {
            const MaterialParams params = loadObjMaterial(header + material);
            VERIFY_NEAR(params.color, glm::vec4(0.2, 0.06, 0.02, 1), 1e-6);
            QCOMPARE(params.metal, 0.75F);
            QCOMPARE(params.roughness, 0.5F);
        }
        VERIFY_NEAR(double(loadObjMaterial(material).color.r), computeLinearRgb(qRgb(51, 0, 0)).r, 1e-6);
    }

    void warnsAboutMissingMtlWhenLaterOneExists() {
        writeTempFile("second.mtl", "newmtl Skin\nKd 1 0 0\n");
        const auto model = loadModel(writeTempFile(
            "a.obj", "mtllib first.mtl\nmtllib second.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Skin\nf 1 2 3\n"));
        QCOMPARE(model->warnings.size(), 1U);
        VERIFY_CONTAINS(model->warnings[0].cause, "first.mtl");
    }

    void readsNumbersWithoutLeadingZero() {
        const auto model =
            loadModel(writeTempFile("a.obj", "v -.5 0 0\n  v .5 .25\t.125\nv 0 1. 0\nvt .5 .75\nf 1/1 2/1 3/1\n"));
        VERIFY_NEAR(model->meshes.at(0).vertices.at(1).position, glm::vec3(0.5, 0.25, 0.125), 0);
        VERIFY_NEAR(glm::vec2(model->meshes[0].attributes[0].uv), glm::vec2(0.5, 0.25), 0);
    }

    void vertexWithoutColorIsWhite() {
        const auto model = loadModel(writeTempFile("a.obj", "v 0 0 0 1 0 0\nv 1 0 0\nv 0 1 0 0 0 0\nf 1 2 3\n"));
        const std::vector<VertexAttributes>& attributes = model->meshes.at(0).attributes;
        QVERIFY(attributes.at(0).color == glm::u8vec4(255, 0, 0, 255) && attributes.at(1).color == glm::u8vec4(255));
    }

    void readsTextureOffsetAndScale() {
        writeTempPng("skin.png", makeImage(1, {0xff123456}));
        const MaterialParams obj = loadObjMaterial("newmtl Skin\nmap_Kd -o 0.25 0.5 0 -s 4 2 1 skin.png\n");
        const MaterialParams fbx = loadFbxMaterial(
            {.objects = "Texture: 4, 'Texture::t', '' {\nRelativeFilename: 'skin.png'\nProperties70: {\n"
                        "P: 'Translation', 'Vector', '', 'A',0.25,0.5,0\nP: 'Scaling', 'Vector', '', "
                        "'A',0.25,0.5,1\n}\n}\n",
             .connections = "C: 'OP',4,3,'DiffuseColor'\n"});
        // The top right vertex has UV (1, 1) in the file, where v points up, and is transformed to (4.25, 2.5).
        for (const MaterialParams& params : {obj, fbx})
            VERIFY_NEAR(params.colorMap.transform * glm::vec3(1, 0, 1), glm::vec2(4.25, 1 - 2.5), 1e-6);
    }

    void readsLatin1AndUtf8Names() {
        writeTempPng(u"écaille.png"_s, makeImage(1, {0xff123456}));
        for (const QStringConverter::Encoding encoding : {QStringConverter::Latin1, QStringConverter::Utf8}) {
            QStringEncoder encode(encoding);
            writeTempFile("a.mtl", encode(u"newmtl Métal\nmap_Kd écaille.png\n"_s));
            const auto model = loadModel(writeTempFile(
                "a.obj", encode(u"mtllib a.mtl\no Tête\n"_s + QString(triangleObj).replace("Skin", u"Métal"_s))));
            QCOMPARE(model->materials.at(0).name, u"Métal"_s);
            QCOMPARE(model->skeleton.nodes.back().name, u"Tête"_s);
            QCOMPARE(model->images.size(), 1U);
        }
    }

    void pixelArtTexturesUseNearestFiltering() {
        const auto isUnfiltered = [&](int sideLength, quint32 colorCount) {
            QRandomGenerator random(1);
            std::vector<QRgb> pixels(size_t(sideLength) * sideLength);
            std::ranges::generate(pixels, [&] { return 0xff000000 | random.bounded(colorCount); });
            writeTempPng("skin.png", makeImage(sideLength, pixels));
            return loadObjMaterial("newmtl Skin\nmap_Kd skin.png\n").colorMap.nearestFilter;
        };
        QVERIFY(isUnfiltered(8, 4));
        QVERIFY(isUnfiltered(256, 32));
        QVERIFY(!isUnfiltered(128, 100'000));
        QVERIFY(!isUnfiltered(512, 4));
    }

    void invertedHullIsSingleSided() {
        writeTempFile("a.mtl", "newmtl Body\nKd 1 0.5 0\nnewmtl Ink\nKd 0 0 0\n");
        QString text = "mtllib a.mtl\n";
        for (const float radius : {1.0F, -1.1F}) {
            const TestMesh mesh = makeSphere({}, 1, 8);
            text += radius > 0 ? "usemtl Body\n" : "usemtl Ink\n";
            for (size_t i = 0; i < mesh.indices.size(); ++i) {
                const glm::vec3 position = mesh.positions[mesh.indices[i]] * radius;
                text += u"v %1 %2 %3\n"_s.arg(position.x).arg(position.y).arg(position.z) +
                        (i % 3 == 2 ? "f -3 -2 -1\n" : "");
            }
        }
        const auto model = loadModel(writeTempFile("a.obj", text.toUtf8()));
        QCOMPARE(model->materials.size(), 2U);
        for (const auto& [name, params] : model->materials)
            QCOMPARE(params.doubleSided, name == "Body");
    }

    void unconnectedAlphaCutsOutOnlyFlatMeshes() {
        writeTempPng("skin.png", makeImage(2, {0x00123456, 0xff123456}));
        const auto getAlphaMode = [&](const TestMesh& mesh, const QString& connection) {
            return loadFbxMaterial({.mesh = mesh,
                                    .objects = "Texture: 4, 'Texture::t', '' {\nRelativeFilename: 'skin.png'\n}\n",
                                    .connections = "C: 'OP',4,3,'DiffuseColor'\n" + connection})
                .alphaMode;
        };
        QCOMPARE(getAlphaMode(makeBox({}, {1, 1, 1}), {}), AlphaMode::Opaque);
        QCOMPARE(getAlphaMode(makeBox({}, {1, 1, 1}), "C: 'OP',4,3,'TransparencyFactor'\n"), AlphaMode::Cutout);
        QCOMPARE(getAlphaMode(makeWall({}, {1, 1}), {}), AlphaMode::Cutout);
    }

    void vertexColorsApplyOnlyToUncoloredMaterials() {
        const auto getVertexColor = [&](const QString& diffuse, const QString& attribute) {
            const auto model =
                loadFbx({.materialProperties = formatProperty("DiffuseColor", diffuse), .color = attribute});
            return glm::vec3(model->meshes.at(0).attributes.at(0).color) / 255.0F *
                   glm::vec3(model->materials.at(0).params.color);
        };
        VERIFY_NEAR(getVertexColor("0.8,0.25,0.03", "0,1,0,1"), glm::vec3(0.8, 0.25, 0.03), 1e-6);
        VERIFY_NEAR(getVertexColor("0.8,0.8,0.8", "0,0,0,1"), glm::vec3(0.8), 1e-6);
        VERIFY_NEAR(getVertexColor("0.8,0.8,0.8", "0,1,0,1"), glm::vec3(0, 1, 0), 1e-6);
    }

    void reflectionFactorIsMetalnessOnlyInBlenderFiles() {
        const QString property = formatProperty("ReflectionFactor", "1");
        QCOMPARE(loadFbxMaterial({.materialProperties = property}).metal, 1);
        QCOMPARE(loadFbxMaterial({.creator = autodeskCreator, .materialProperties = property}).metal, 0);
    }

    void glassIsTranslucent_data() {
        QTest::addColumn<QString>("properties");
        QTest::newRow("physical") << formatProperty("3dsMax|Parameters|transparency", "1") +
                                         formatProperty("3dsMax|Parameters|trans_color", "1,1,1");
        QTest::newRow("opacity") << formatProperty("Opacity", "0");
        QTest::newRow("factor") << formatProperty("TransparentColor", "1,1,1") +
                                       formatProperty("TransparencyFactor", "1");
    }
    void glassIsTranslucent() {
        QFETCH(const QString, properties);
        const MaterialParams params = loadFbxMaterial(
            {.creator = autodeskCreator, .materialProperties = formatProperty("DiffuseColor", "0,0,0") + properties});
        QCOMPARE(params.alphaMode, AlphaMode::Blend);
        VERIFY_NEAR(glm::vec3(params.color), glm::vec3(1), 0);
        QVERIFY(params.color.a > 0 && params.color.a < 0.5);
    }

    void shapeKeyRestWeightIsDeformPercent() {
        const auto model = loadFbx(
            {.objects =
                 "Geometry: 4, 'Geometry::Tall', 'Shape' {\nIndexes: *1 {\na: 0\n}\nVertices: *3 {\na: 0,1,0\n}\n}\n"
                 "Deformer: 5, 'Deformer::g', 'BlendShape' {\n}\n"
                 "Deformer: 6, 'SubDeformer::Tall', 'BlendShapeChannel' {\nDeformPercent: 75\n}\n",
             .connections = "C: 'OO',5,1\nC: 'OO',6,5\nC: 'OO',4,6\n"});
        QCOMPARE(model->meshes.at(0).morphs.at(0).restWeight, 0.75F);
    }
};

CEL_TEST(AssimpImportTest);
#include "AssimpImportTest.moc"
