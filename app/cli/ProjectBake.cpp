#include "app/cli/ProjectBake.h"

#include "app/cli/BakeDevices.h"
#include "core/export/GameAssets.h"
#include "core/export/ProjectBakes.h"
#include "render/export/ReferenceFrame.h"
#include "render/export/ShaderExport.h"

namespace cel::cli {

ProjectBake bakeProject(Document document, Backend backend) {
    BakeDevices devices(backend);
    TerminalProgressBar progressBar;
    const ProjectBakeResult baked(document, devices.makeBakeContext(progressBar));
    ProjectBake result{baked.outputs, baked.warnings, baked.warnings};
    result.warnings.append_range(baked.conversionWarnings);
    baked.applyTo(document);
    if (const GameExportSettings& settings = document.gameExport; !settings.directory.isEmpty()) {
        const GameFiles game = encodeGameFiles(
            settings.target, {document, makeGameRequest(document), settings.directory, encodeShaderFiles,
                              [&](const RenderRequest& request, const QDir& directory) {
                                  return devices.primary().renderReference(request).encodeFiles(directory);
                              }});
        result.outputs.push_back(game.output);
        result.omissions.append_range(game.omissions);
        result.warnings.append_range(game.warnings);
    }
    return result;
}

} // namespace cel::cli
