#include "core/document/SceneEdits.h"

#include "core/base/NameGeneration.h"
#include "core/document/References.h"
#include "core/look/LookEdits.h"

#include <QRegularExpression>

namespace cel {

namespace {

QString removeNumericSuffix(QString name) {
    static const QRegularExpression number(uR"( \d+$)"_s);
    return name.remove(number);
}

} // namespace

QString makeUniqueObjectName(const Scene& scene, const QString& requestedName) {
    return scene.findObject(requestedName) ? makeUniqueName(scene.objects, removeNumericSuffix(requestedName))
                                           : requestedName;
}

QStringList duplicateObjects(Document& document, const QStringList& names) {
    UniqueNameGenerator nameGenerator;
    for (const SceneObject& object : document.scene.objects)
        nameGenerator.generate(object.name);
    QStringList copyNames;
    for (const QString& name : names) {
        SceneObject copy = *document.scene.findObject(name);
        copy.id = {};
        copy.name = nameGenerator.generate(removeNumericSuffix(name));
        for (Look& look : document.looks)
            copyObjectOverrides(look, name, copy.name, true);
        // The copy is inserted after the last object with the same file.
        std::vector<SceneObject>& objects = document.scene.objects;
        objects.insert(std::ranges::find(objects.rbegin(), objects.rend(), copy.file, &SceneObject::file).base(), copy);
        copyNames << copy.name;
    }
    return copyNames;
}

void removeObjects(Document& document, const QStringList& names) {
    std::erase_if(document.scene.objects, [&](const SceneObject& object) { return names.contains(object.name); });
    std::erase_if(document.sheets, [&](const SheetSettings& sheet) { return names.contains(sheet.object.name); });
    for (Look& look : document.looks)
        for (const QString& name : names)
            copyObjectOverrides(look, name, {}, false);
}

QString renameObject(Document& document, const QString& name, const QString& requestedName) {
    if (requestedName.isEmpty() || requestedName == name)
        return name;
    const QString newName = makeUniqueObjectName(document.scene, requestedName);
    for (Look& look : document.looks)
        copyObjectOverrides(look, name, newName, false);
    std::erase_if(document.sheets, [&](const SheetSettings& sheet) { return sheet.object.name == newName; });
    document.scene.findObject(name)->name = newName;
    resolveReferences(document);
    return newName;
}

void relinkModel(Scene& scene, const QString& from, const QString& to, const std::shared_ptr<const Model>& model) {
    for (SceneObject& object : scene.objects) {
        if (object.file == from) {
            object.file = to;
            object.model = model;
        }
    }
}

} // namespace cel
