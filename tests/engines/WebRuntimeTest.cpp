#include "core/image/ImageDiff.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Browser.h"
#include "tests/support/Conformance.h"
#include "tests/support/GoldenImages.h"
#include "tests/support/Test.h"

namespace {

/// Directory from which the modules of tests/engines/web import the runtime.
const QString webRuntimeDirectory = u"resources/runtimes/web"_s;

QImage decodeDataUrl(const Json& dataUrl) {
    return decodeImage(QByteArray::fromBase64(asText(dataUrl).section(u',', 1).toLatin1()));
}

/// Returns the minimum percentage of identical pixels for a golden image of `category`.
double getMinPercentIdentical(const std::string& category) {
    return category == "looks" || category == "images" ? 99.9 : 100;
}

} // namespace

class WebRuntimeTest : public Test {
    Q_OBJECT

    struct SceneCase {
        QString name;
        QStringList scene;
        QString look;
        double time = 0;
    };

    void setUp() override {
        requireBrowser();
        exportTo(webRuntimeDirectory);
    }

    void exportTo(const QString& directory, const QStringList& extraArguments = {}) const {
        runAndVerifySuccess(QStringList{"export", "--target", "web", "-o", getTempPath(directory)} + extraArguments);
    }

    void exportProject(const QString& name, const Document& document) const {
        saveProject(document, getTempPath(name + ".celsmith"));
        exportTo(name, {getTempPath(name + ".celsmith"), "--size", "480x270"});
    }

    [[nodiscard]] Json runModule(const QString& module) const {
        QStringList consoleLines;
        Json result = runInBrowser(getSourcePath("tests/engines/web/" + module), getTempPath(), &consoleLines);
        consoleLines.removeIf([](const QString& line) { return line.contains(u"GPU stall due to ReadPixels"); });
        QVERIFY2(consoleLines.isEmpty(), qPrintable(consoleLines.join(u'\n')));
        return result;
    }

    void runChecks(const QString& module) const {
        const Json errors = runModule(module);
        QStringList failures;
        for (const auto& [name, error] : errors.items())
            if (!asText(error).isEmpty())
                failures << QString::fromStdString(name) + ": " + asText(error);
        QVERIFY(!errors.empty());
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join(u'\n')));
    }

    void compareScenes(const std::vector<SceneCase>& sceneCases, QSize size) const {
        const QStringList sizeArguments{"--size", u"%1x%2"_s.arg(size.width()).arg(size.height())};
        Json requests;
        for (const SceneCase& sceneCase : sceneCases) {
            exportTo(sceneCase.name, sceneCase.scene + sizeArguments + QStringList{"--look", sceneCase.look});
            runAndVerifySuccess(
                QStringList{"render", "--look",
                            getTempPath(u"%1/art/%2.look.json"_s.arg(sceneCase.name, sceneCase.look)), "-o",
                            getTempPath(sceneCase.name + ".png")} +
                sceneCase.scene + sizeArguments +
                (sceneCase.time > 0 ? QStringList{"--time", QString::number(sceneCase.time)} : QStringList()));
            requests.push_back(
                {{"name", sceneCase.name}, {"size", {size.width(), size.height()}}, {"time", sceneCase.time}});
        }
        writeTempJson("scenes.json", requests);
        const Json renderedImages = runModule("scenes.mjs");
        for (const SceneCase& sceneCase : sceneCases) {
            for (const char* renderer : {"page", "three"}) {
                const ImageDiff diff(loadImage(getTempPath(sceneCase.name + ".png")),
                                     decodeDataUrl(renderedImages[sceneCase.name.toStdString()][renderer]));
                qInfo("%s by %s: %.2f%% identical", qPrintable(sceneCase.name), renderer, diff.getMatchPercentage());
                QCOMPARE_GE(diff.getMatchPercentage(), 99);
            }
        }
    }

    /// Writes PNG files in various pixel formats, each with an 8-bit RGBA copy.
    void writePngVariants() const {
        QImage mask(2, 1, QImage::Format_Grayscale16);
        std::ranges::copy(std::array<uint16_t, 2>{40000, 40001}, reinterpret_cast<uint16_t*>(mask.bits()));
        QImage redImage(2, 1, QImage::Format_RGB888);
        redImage.fill(Qt::red);
        QVERIFY(mask.save(getTempPath("mask16.png")) && redImage.save(getTempPath("red.png")));
        Json names{"mask16", "red"};
        for (const QFileInfo& file :
             QDir(qEnvironmentVariable("CELSMITH_TEST_DATA") + "/png").entryInfoList({"*.png"})) {
            writeTempFile(file.fileName(), readContents(file.filePath()));
            names.push_back(file.baseName());
        }
        for (const Json& name : names)
            writeTempPng(asText(name) + ".rgba.png", loadImage(getTempPath(asText(name) + ".png")));
        writeTempJson("png-names.json", names);
    }

private slots:
    void outputMatchesAllGoldenImages() {
        const QDir directory(getGoldenDirectory());
        QVERIFY(QFile::link(directory.absolutePath(), getTempPath("golden")));
        const QString color = webRuntimeDirectory + "/art/Dining-room.background.png";
        const QString depth = webRuntimeDirectory + "/art/Dining-room.depth.png";
        Json images;
        for (const QString look : {"pixel", "dusk", "storybook"}) {
            const QString file = u"golden/%1/%1.look.json"_s.arg(look);
            Json& request = images.emplace_back(
                Json{{"name", look}, {"look", file}, {"color", color}, {"expected", getTempPath(look + ".png")}});
            QStringList command{"stylize", getTempPath(color),        "--look", getTempPath(file),
                                "-o",      getTempPath(look + ".png")};
            if (look != "dusk") {
                request["depth"] = depth;
                command << "--depth" << getTempPath(depth);
            }
            runAndVerifySuccess(command);
        }
        writeTempJson("images.json", images);

        const Json renderedImages = runModule("goldenImages.mjs");
        for (const std::string category : {"looks", "images", "skins", "rooms"}) {
            const Json cases = category == "images" ? images : loadGoldenImages(category.c_str());
            double minIdentical = 100;
            for (const Json& goldenImage : cases) {
                const std::string name = goldenImage["name"];
                const QImage image = decodeDataUrl(renderedImages[category][name]);
                // One pixel differs by one level, as it does between the studio's back ends, and pixelation spreads it
                // over a cell.
                if (name == "storybook.transition") {
                    verifyGoldenImage(goldenImage, image, 99.3);
                    verifyGoldenImage(goldenImage, image, getMinPercentIdentical(category), 1);
                } else {
                    minIdentical =
                        std::min(minIdentical, verifyGoldenImage(goldenImage, image, getMinPercentIdentical(category)));
                }
            }
            QVERIFY(!cases.empty());
            qInfo("%zu %s: at least %.3f%% identical", cases.size(), category.c_str(), minIdentical);
        }
    }

    void runtimeMatchesConformanceVectors() {
        const ConformanceVectors vectors(getTempPath());
        vectors.verifyOutputs(runModule("conformance.mjs"));
    }

    void publicApiPassesBehaviorChecks() {
        writePngVariants();
        runChecks("behavior.mjs");
        getTestDataPath("png"); // Without these files, the checks covered only two PNG formats.
    }

    void sampleMatchesCommandLineRender() {
        compareScenes({{"pixel", {}, "pixel", 0}, {"dusk", {}, "dusk", 0.4}, {"comic", {}, "comic"}}, {960, 540});
    }

    void realModelsMatchCommandLineRender() {
        const auto makeClipArguments = [](const char* model, const char* clip) {
            return QStringList{getTestDataPath(u"models/"_s + model), "--clip", clip};
        };
        compareScenes(
            {{"knight", makeClipArguments("kaykit_knight/Knight.glb", "Running_A"), "pixel", 0.3},
             {"cube", makeClipArguments("animated_morph_cube/AnimatedMorphCube.gltf", "Square"), "pixel", 1.3},
             {"fox", makeClipArguments("fox/Fox.glb", "Survey") << "--set" << "camera.projection=perspective", "pixel",
              1}},
            {480, 360});
    }

    void demoPageDisplaysAllExportedContent() {
        exportTo("sample", {"--size", "480x270"});
        Document document = openDocument(sampleProjectPath).document;
        exportProject("room", {.rooms = document.rooms});
        exportProject("empty", {});

        const QString name = u"<img src=x><b>\"a/b\" #1? 100% \\ 日本語"_s;
        for (QString* field : {&document.look().name, &document.look().states[0].name, &document.scene.objects[0].name,
                               &document.sprites[0].name, &document.sprites[0].skins[0].name, &document.rooms[0].name,
                               &document.rooms[0].actors[1].name})
            *field = name;
        exportProject("special-characters", document);
        writeTempJson("name.json", name);
        runChecks("pages.mjs");
    }
};

CEL_TEST(WebRuntimeTest);
#include "WebRuntimeTest.moc"
