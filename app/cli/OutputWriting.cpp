#include "app/cli/OutputWriting.h"

#include "core/bake/SheetOutput.h"
#include "core/base/Error.h"
#include "core/base/JsonFile.h"
#include "core/io/assets/Assets.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/room/AgsRoom.h"
#include "core/io/room/RoomFile.h"

#include <QFileInfo>

namespace cel::cli {
namespace {

void collectLinkedPaths(const Json& json, const AssetReader& assets, QStringList& paths) {
    if (json.is_string())
        paths << assets.resolvePath(json);
    if (json.is_structured())
        for (const auto& member : json.items())
            if (member.key() != "output")
                collectLinkedPaths(member.value(), assets, paths);
}

} // namespace

void addConflictPolicyOption(CLI::App& command, ConflictPolicy& policy) {
    addChoiceOption(
        command, "--edited", {u"refuse"_s, u"keep"_s, u"replace"_s},
        [&policy](int index) { policy = ConflictPolicy(index); },
        "How to handle user-created or modified files other than the -o path; default refuse");
}

std::vector<FileStamp> collectInputs(const QStringList& paths, const Scene& scene) {
    QStringList allPaths = paths;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isFile())
            continue;
        if (hasAgsFileName(path))
            allPaths << listAgsRoomFiles(path);
        else if (isProjectFile(path) || isRoomFile(path))
            collectLinkedPaths(loadJson(path), AssetReader(path), allPaths);
    }
    for (const SceneObject& object : scene.objects)
        for (const FileStamp& source : object.model ? object.model->sources : std::vector<FileStamp>())
            allPaths << source.path;
    allPaths.removeDuplicates();
    std::vector<FileStamp> stamps;
    for (const QString& path : allPaths)
        if (QFileInfo(path).isFile())
            stamps.push_back(FileStamp::fromFile(path));
    return stamps;
}

void writeOutputs(const std::vector<OutputSet>& outputs, ConflictPolicy policy, const std::vector<FileStamp>& inputs) {
    OutputPlan plan(outputs, inputs);
    plan.commit(policy);
    printWarnings(plan.describeKeptFiles(policy));
}

void writeNamedFile(const OutputFile& file, const std::vector<FileStamp>& inputs) {
    writeOutputs({OutputSet::fromExplicitFile(file)}, ConflictPolicy::Refuse, inputs);
}

void writeSheet(const QString& pngPath, std::vector<OutputFile> files, ConflictPolicy policy,
                const std::vector<FileStamp>& inputs) {
    OutputSet output = makeSheetOutput(pngPath, std::move(files));
    output.explicitPath = pngPath;
    writeOutputs({output}, policy, inputs);
}

} // namespace cel::cli
