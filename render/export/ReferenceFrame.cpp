#include "render/export/ReferenceFrame.h"

#include "core/io/image/ImageFile.h"
#include "render/export/ShaderExport.h"
#include "render/frame/FrameContext.h"

namespace cel {

ReferenceFrame ReferenceFrame::capture(FrameContext& frame) {
    static const QByteArrayList sceneInputNames =
        QByteArray(
            "anchorDepth bareSides canvasOrigin canvasSize drawn farDepth fromImage hasImageDepth hasOverlay "
            "hasPartTable lampCount lamps margin nearDepth patternOrigin perspective pictureSize seam sunDirection "
            "time transparent unitsPerPixel worldFromView")
            .split(' ');
    ReferenceFrame reference;
    for (const QByteArray& name : listScreenInputNames()) {
        const ShaderInputs::Values values = frame.inputs.getValues(name);
        (sceneInputNames.contains(name) ? reference.sceneInputs : reference.lookInputs)[name.toStdString()] =
            std::vector(values.begin(), values.end());
    }

    std::map<QByteArray, QRhiReadbackResult> results;
    QRhiResourceUpdateBatch* updates = frame.gpu.rhi.nextResourceUpdateBatch();
    for (const char* name : {"surfaceMap", "overlayMap", "strokeMap", "partMap", "pictureMap"})
        if (QRhiTexture* texture = frame.inputs.getTexture(name).texture)
            updates->readBackTexture({texture}, &results[name]);
    frame.gpu.commands().resourceUpdate(updates);
    if (frame.gpu.rhi.finish() != QRhi::FrameOpSuccess)
        throw makeDeviceLostError();
    reference.image = toImage(results.extract("pictureMap").mapped())
                          .copy({QPoint(frame.canvas.margin, frame.canvas.margin), toQSize(frame.camera.size)});
    for (const auto& [name, result] : results)
        reference.buffers[QString::fromUtf8(name)] = {result.pixelSize, getFormatName(result.format), result.data};
    return reference;
}

std::vector<OutputFile> ReferenceFrame::encodeFiles(const QDir& directory) const {
    std::vector<OutputFile> files{{directory.filePath(u"picture.png"_s), encodePng(image)}};
    Json json{{"format", "celsmith.reference"}, {"version", 1}, {"picture", "picture.png"}};
    for (const auto& [name, buffer] : buffers) {
        const QString fileName = name + u".bin";
        json["buffers"][name.toStdString()] = {
            {"file", fileName}, {"size", {buffer.size.width(), buffer.size.height()}}, {"format", buffer.format}};
        files.emplace_back(directory.filePath(fileName), buffer.bytes);
    }
    json.update({{"fromScene", sceneInputs}, {"fromLook", lookInputs}});
    files.emplace_back(directory.filePath(u"frame.json"_s), formatJson(json));
    return files;
}

} // namespace cel
