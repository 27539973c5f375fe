#include "tests/ui/StudioTest.h"

#include <QApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <qpa/qplatformdrag.h>
#include <qpa/qwindowsysteminterface.h>

namespace cel::test {
namespace {

constexpr int uiTimeoutMs = 60'000; // Long, because a software rasteriser compiles shaders slowly.

QQuickItem* findVisibleItem(QQuickItem* item, const QString& name) {
    if (!item->isVisible())
        return nullptr;
    if (item->objectName() == name)
        return item;
    for (QQuickItem* child : item->childItems())
        if (QQuickItem* match = findVisibleItem(child, name))
            return match;
    return nullptr;
}

} // namespace

void StudioTest::setUp() {
    qputenv("XDG_DATA_HOME", getTempPath(u"data"_s).toUtf8());
    qputenv("XDG_CONFIG_HOME", getTempPath(u"settings"_s).toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, getTempPath(u"settings"_s));
    QSettings().setValue("window/width", 1280);
    QSettings().setValue("window/height", 720);
    blocksModelPath = writeTempFile(u"blocks.gltf"_s, makeBlocksModel().toBytes());
    restartStudio(blocksModelPath);
    clickControl(u"scrubber"_s, {0.02, 0.5});
}

void StudioTest::restartStudio(const QString& file, ExitMode exitMode) {
    m_studioWindow.reset();
    if (exitMode == ExitMode::Quit)
        QDir(getTempPath(u"data"_s)).removeRecursively();
    m_studioWindow = std::make_unique<StudioWindow>(file);
    window()->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(window(), uiTimeoutMs));
    // Qt ignores a move to the pointer's position in the previous window, after which a pressed control stays hovered.
    QTest::mouseMove(window(), {1, 1});
    waitUntilIdle();
}

void StudioTest::waitUntilIdle() {
    const auto isIdle = [&] { return app().jobQueue()->currentLabel().isEmpty() || store().isInUndoGroup(); };
    QVERIFY(QTest::qWaitFor(isIdle, uiTimeoutMs));
    std::atomic<bool> frameStarted = false;
    const QObject connectionContext;
    connect(window(), &QQuickWindow::afterAnimating, &connectionContext, [&] { frameStarted = true; });
    window()->update();
    QVERIFY(QTest::qWaitFor([&] { return frameStarted.load(); }, uiTimeoutMs));
}

QQuickItem* StudioTest::findControl(const QString& name) const {
    return findVisibleItem(window()->contentItem(), name);
}

bool StudioTest::isControlVisible(const QString& name) const {
    return findControl(name) != nullptr;
}

QQuickItem* StudioTest::waitForControl(const QString& name) {
    QVERIFY2(QTest::qWaitFor([&] { return isControlVisible(name); }, 10'000),
             qPrintable(u"no control named "_s + name));
    waitUntilIdle();
    QQuickItem* item = findControl(name);
    QVERIFY(item);
    for (QQuickItem* ancestor = item->parentItem(); ancestor; ancestor = ancestor->parentItem()) {
        const double y = item->mapToItem(ancestor, {0, 0}).y();
        if (ancestor->inherits("QQuickFlickable") && (y < 0 || y + item->height() > ancestor->height()))
            ancestor->setProperty("contentY", ancestor->property("contentY").toDouble() +
                                                  (y < 0 ? y : y + item->height() - ancestor->height()));
    }
    return item;
}

QString StudioTest::getControlText(const QString& name) {
    return waitForControl(name)->property("text").toString();
}

QPoint StudioTest::getControlPoint(const QString& name, QPointF relativePosition) {
    const QQuickItem* item = waitForControl(name);
    return item->mapToScene({item->width() * relativePosition.x(), item->height() * relativePosition.y()}).toPoint();
}

void StudioTest::clickControl(const QString& name, QPointF relativePosition) {
    const QPoint point = getControlPoint(name, relativePosition);
    QTest::mouseMove(window(), point);
    QTest::mouseClick(window(), Qt::LeftButton, {}, point);
}

void StudioTest::clickControls(std::initializer_list<QString> names) {
    for (const QString& name : names)
        clickControl(name);
}

void StudioTest::clickAndWait(const QString& name) {
    clickControl(name);
    waitUntilIdle();
}

void StudioTest::dragControl(const QString& name, QPoint delta, Qt::MouseButton button) {
    const QPoint from = getControlPoint(name);
    QTest::mousePress(window(), button, {}, from);
    for (int step = 1; step <= 4; ++step)
        QTest::mouseMove(window(), from + delta * step / 4, 5);
    QTest::mouseRelease(window(), button, {}, from + delta);
}

void StudioTest::dragMouse(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QTest::mouseMove(window(), from);
    QTest::mousePress(window(), Qt::LeftButton, modifiers, from);
    for (int step = 1; step <= 4; ++step)
        QTest::mouseEvent(QTest::MouseMove, window(), Qt::NoButton, modifiers, from + (to - from) * step / 4, 5);
    QTest::mouseRelease(window(), Qt::LeftButton, modifiers, to);
    waitForReadbacks();
}

void StudioTest::clickAt(QPoint point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseMove(window(), point);
    QTest::mouseClick(window(), Qt::LeftButton, modifiers, point);
    waitForReadbacks();
}

QPoint StudioTest::projectToWindow(glm::dvec3 worldPosition) {
    const QQuickItem* item = waitForControl(u"viewport"_s);
    return item->mapToScene(viewportModel().mapPixelToPoint(viewportModel().camera().project(worldPosition))).toPoint();
}

void StudioTest::waitForReadbacks() {
    const auto completed = std::make_shared<bool>(false);
    app().look()->readbackQueue()->requestReadback({}, [completed](const FrameReadback&) { *completed = true; });
    QVERIFY(QTest::qWaitFor([&] { return *completed; }, uiTimeoutMs));
    waitUntilIdle();
}

void StudioTest::scrollWheel(QPoint point, int notches) {
    // The position is in device pixels.
    QTest::wheelEvent(window(), point * window()->devicePixelRatio(), {0, 120 * notches});
}

void StudioTest::pressKeys(const QString& keys) {
    QTest::keySequence(window(), QKeySequence(keys));
}

void StudioTest::pressKeysAndWait(const QString& keys) {
    pressKeys(keys);
    waitUntilIdle();
}

void StudioTest::typeText(const QString& text) {
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, window(), Qt::Key(character.toUpper().unicode()), QString(character), {});
}

void StudioTest::enterText(const QString& name, const QString& text) {
    clickControl(name);
    pressKeys(u"Ctrl+A"_s);
    typeText(text);
    pressKeys(u"Return"_s);
}

void StudioTest::selectOption(const QString& name, const QString& label) {
    const qsizetype index = waitForControl(name)->property("model").toStringList().indexOf(label);
    QVERIFY2(index >= 0, qPrintable(u"no option named "_s + label));
    clickControl(name);
    clickControl(u"%1.%2"_s.arg(name).arg(index));
}

void StudioTest::expandSection(const QString& section) {
    if (const QString name = u"section."_s + section; !waitForControl(name)->property("expanded").toBool())
        clickControl(name, {0.05, 0.5});
}

void StudioTest::dropFiles(const QStringList& files, const QString& targetName) {
    QList<QUrl> urls;
    for (const QString& file : files)
        urls << QUrl::fromLocalFile(file);
    QMimeData mimeData;
    mimeData.setUrls(urls);
    const QPoint point = getControlPoint(targetName) * window()->devicePixelRatio();
    QVERIFY(QWindowSystemInterface::handleDrag(window(), &mimeData, point, Qt::CopyAction, Qt::LeftButton, {})
                .isAccepted());
    QVERIFY(QWindowSystemInterface::handleDrop(window(), &mimeData, point, Qt::CopyAction, {}, {}).isAccepted());
    waitUntilIdle();
}

void StudioTest::pickFile(const QString& path) {
    QVERIFY(QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }, uiTimeoutMs));
    auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>(u"fileNameEdit"_s);
    QVERIFY(QTest::qWaitForWindowExposed(field->window(), uiTimeoutMs));
    field->setText(path);
    QTest::keyClick(field, path.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
    QVERIFY(QTest::qWaitFor([] { return QApplication::activeModalWidget() == nullptr; }, 10'000));
    if (!window()->isVisible())
        return;
    window()->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(window(), uiTimeoutMs));
    waitUntilIdle();
}

void StudioTest::saveProjectAs(const QString& name) {
    pressKeys(u"Ctrl+S"_s);
    pickFile(getTempPath(name));
}

QImage StudioTest::grabViewport() {
    // Moves the pointer away from controls that have a tooltip.
    hoverControl(u"statusLine"_s);
    const QQuickItem* item = waitForControl(u"viewport"_s);
    const QPoint topLeft = (item->mapToScene({0, 0}) * window()->devicePixelRatio()).toPoint();
    QImage image = window()->grabWindow().copy(QRect(topLeft, viewportModel().size()));
    image.setDevicePixelRatio(1);
    return image.convertToFormat(QImage::Format_ARGB32);
}

QImage StudioTest::renderLookFile(const QString& model, const QString& lookPath, const QString& clip, QSize size) {
    runWithoutWarnings({"render", model, "--look", lookPath, "--clip", clip, "--size",
                        u"%1x%2"_s.arg(size.width()).arg(size.height()), "-o", getTempPath("game.png")});
    return QImage(getTempPath("game.png"));
}

void StudioTest::fillSkinWithRed() {
    store().edit("Paint", [](Document& edited) {
        QImage skin = edited.sprites[0].skins[0].raster.pixels.toImage();
        skin.fill(Qt::red);
        edited.sprites[0].skins[0].raster.pixels = Raster(skin);
        edited.sprites[0].layers.clear();
    });
}

} // namespace cel::test
