#include "core/io/model/ModelLoader.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Platform.h"
#include "core/io/model/ModelSerialization.h"
#include "core/io/model/ModelValidation.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>

namespace cel {
namespace {

QByteArray runWorker(const QString& path, qint64 fileSize, const CancellationCheck& isCancelled) {
    QProcess worker;
    worker.setStandardErrorFile(QProcess::nullDevice());
    std::unique_lock environmentLock(platform::getEnvironmentMutex());
    worker.start(QCoreApplication::applicationDirPath() + u"/celsmith-import"_s, {QFileInfo(path).absoluteFilePath()},
                 QIODevice::ReadOnly);
    if (!worker.waitForStarted())
        throw Error(u"the importer did not start (%1)"_s.arg(worker.errorString()),
                    u"Keep celsmith-import in the same directory as this program"_s);

    environmentLock.unlock();
    const std::chrono::seconds timeout(60 + fileSize / 1'000'000);
    const QDeadlineTimer deadline(timeout);
    while (!worker.waitForFinished(50) && worker.state() != QProcess::NotRunning) {
        const bool shouldCancel = isCancelled && isCancelled();
        if (shouldCancel || deadline.hasExpired()) {
            worker.kill();
            worker.waitForFinished();
            if (shouldCancel)
                throw CancellationError();
            throw makeDamagedModelError(u"the import timed out after %1 seconds"_s.arg(timeout.count()));
        }
    }
    if (worker.exitStatus() != QProcess::NormalExit || worker.exitCode() != 0)
        throw makeDamagedModelError(u"the importer crashed"_s);
    return worker.readAllStandardOutput();
}

} // namespace

QStringList getModelExtensions() {
    return {u"glb"_s, u"gltf"_s, u"fbx"_s, u"obj"_s, u"dae"_s};
}

bool isModelFile(const QString& path) {
    return getModelExtensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::shared_ptr<const Model> loadModel(const QString& path, const CancellationCheck& isCancelled) {
    return withErrorFile(path, [&] {
        const qint64 fileSize = checkReadable(path, limits::modelBytes);
        if (!isModelFile(path))
            throw Error(u"the extension \"%1\" is not a supported model format"_s.arg(QFileInfo(path).suffix()),
                        u"Export it as glTF, GLB, FBX, OBJ or DAE"_s);
        auto model = std::make_shared<Model>(readImportResult(runWorker(path, fileSize, isCancelled)));
        validateModel(*model);
        return model;
    });
}

} // namespace cel
