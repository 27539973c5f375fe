#include "ui/export/ViewportExporter.h"

#include "core/bake/Supersampling.h"
#include "core/export/LookExport.h"
#include "core/io/image/ImageFile.h"
#include "render/renderer/OffscreenRenderer.h"
#include "ui/services/SavePath.h"

#include <QDir>

namespace cel {

ViewportExporter::ViewportExporter(Services& services, const ViewportModel& viewportModel)
    : m_services(services), m_viewportModel(viewportModel) {
    connect(&viewportModel, &ViewportModel::changed, this, &ViewportExporter::changed);
}

QString ViewportExporter::lookFileName() const {
    return cel::getLookFileName(m_viewportModel.documentRequest().look);
}

double ViewportExporter::fittedPixelsPerUnit() const {
    return m_viewportModel.documentRequest().look.camera.pixelsPerUnit > 0
               ? 0
               : m_viewportModel.camera().pixelsPerUnit / m_viewportModel.renderRequest().cameraOverride.zoom;
}

void ViewportExporter::writeLook(const QUrl& file) {
    const auto makeOutputs = [file, documentRequest = m_viewportModel.documentRequest()] {
        const QFileInfo path(resolveSavePath(file, lookSuffix));
        RenderRequest request = documentRequest;
        request.look.name = path.fileName().chopped(lookSuffix.size());
        const std::vector<OutputFile> files = encodeLookFiles(request, path.filePath());
        return std::vector<OutputSet>{{path.absolutePath(), u"look:"_s + path.fileName(), files, path.filePath()}};
    };
    m_services.exportWriter.enqueueExport(ExportWriter::ExportRequest{makeOutputs});
}

void ViewportExporter::writeImage(const QUrl& file, bool enlarged, bool transparent) {
    RenderRequest request = m_viewportModel.renderRequest();
    const Camera camera = request.camera();
    request.cameraOverride.pan -= camera.panRemainder; // Removes the sub-pixel part of the pan.
    request.transparent = transparent;
    request.displayOptions = {};
    if (!enlarged) {
        request.size = m_viewportModel.renderedSize();
        request.look.pixel.antialias = request.look.pixel.antialias && camera.scale == 1;
        request.look.pixel.scale = 1;
    }
    m_services.exportWriter.enqueueExport(
        ExportWriter::ExportRequest{[&services = m_services, request, file, sampleCount = m_supersampled ? 4 : 1] {
            const QString path = resolveSavePath(file, u".png"_s);
            const Result<QImage> image =
                services.asyncRenderer
                    .render([&](OffscreenRenderer& renderer) {
                        return renderer.renderImage(supersampleStill(
                            request, sampleCount, {std::bind_front(&OffscreenRenderer::readLayers, &renderer)}));
                    })
                    .result();
            if (!image)
                throw Error(image.error());
            return std::vector{OutputSet::fromExplicitFile({path, encodePng(*image)})};
        }});
}

} // namespace cel
