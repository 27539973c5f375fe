#include "app/cli/LookOptions.h"

#include "core/base/NameGeneration.h"
#include "core/io/palette/PaletteFile.h"
#include "core/look/LookEdits.h"
#include "core/look/LookFile.h"
#include "core/look/LookKey.h"

#include "core/scene/ScenePalette.h"
#include <QFileInfo>

namespace cel::cli {
namespace {

QString getAssignmentKey(const QString& assignment) {
    return assignment.section(u'=', 0, 0).trimmed();
}

void applyNamedState(Look& look, const QString& option) {
    QString name = option;
    double weight = 1;
    if (option.contains(u'=') && !std::ranges::contains(look.states, option, &LookState::name)) {
        bool isNumber = false;
        name = option.section(u'=', 0, -2);
        weight = option.section(u'=', -1).toDouble(&isNumber);
        if (!isNumber || !(weight >= 0 && weight <= 1))
            throw makeUsageError("--state", option, u"NAME or NAME=WEIGHT, with a weight from 0 to 1"_s);
    }
    QStringList names;
    for (const LookState& state : look.states)
        names << state.name;
    if (!names.contains(name))
        throw Error(u"the look has no state named \"%1\""_s.arg(name), suggestName(name, names));
    applyState(look, LookState(look.states[names.indexOf(name)]), weight);
}

} // namespace

void LookOptions::addOptions(CLI::App& command) {
    const std::string builtInNames = listBuiltInLookNames().join(u", "_s).toStdString();
    for (CLI::Option* option : {
             addStringOption(command, "--look", m_look,
                             "A look file, a look of the project, or a built-in one: " + builtInNames)
                 ->type_name("NAME|FILE"),
             addStringOption(command, "--palette", m_palette, "Replaces the look's colours, but not its palette mode")
                 ->type_name("FILE"),
             addStringListOption(command, "--state", m_states, "Applies a state of the look; repeatable")
                 ->type_name("NAME[=WEIGHT]"),
             addStringListOption(command, "--set", m_assignments,
                                 "Sets a value that \"celsmith keys\" lists; repeatable")
                 ->type_name("KEY=VALUE"),
         })
        option->group("LOOK OPTIONS, applied in this order");
}

Look LookOptions::selectLook(const Look& activeLook, const std::vector<Look>& projectLooks) const {
    if (m_look.isNull())
        return activeLook;
    if (listBuiltInLookNames().contains(m_look))
        return loadBuiltInLook(m_look);
    if (const auto match = std::ranges::find(projectLooks, m_look, &Look::name); match != projectLooks.end())
        return *match;
    if (const QFileInfo file(m_look); !file.exists() && file.suffix().isEmpty())
        return loadBuiltInLook(m_look); // Throws an error that lists the built-in looks.
    Warnings warnings;
    Look look = loadLook(m_look, warnings);
    look.name = QFileInfo(m_look).baseName(); // A copied file still contains the original's name.
    printWarnings(warnings);
    return look;
}

bool LookOptions::hasAnyOption() const {
    return !m_look.isNull() || !m_palette.isNull() || !m_states.isEmpty() || !m_assignments.isEmpty();
}

bool LookOptions::overridesKey(const QString& key) const {
    return std::ranges::contains(m_assignments, key, getAssignmentKey);
}

QStringList LookOptions::listInputPaths(const Look& look) const {
    return listImagePaths(look) << m_look << m_palette;
}

Look LookOptions::applyOverrides(Look look, const Scene& scene) const {
    Warnings warnings;
    if (!m_palette.isNull())
        replacePalette(look, loadPalette(m_palette, &warnings));
    else if (look.palette.fromScene && overridesKey(u"palette.colors"_s))
        replacePalette(look, look.palette.colors); // Drops the ramps of the scene.
    printWarnings(warnings);
    if (!m_states.isEmpty()) // A state may change the palette mode.
        deriveScenePalette(look, scene);
    for (const QString& state : m_states)
        applyNamedState(look, state);
    for (const QString& assignment : m_assignments) {
        if (!assignment.contains(u'='))
            throw makeUsageError("--set", assignment, u"KEY=VALUE"_s);
        withErrorFile(u"--set"_s, [&] {
            const LookKey key(getAssignmentKey(assignment));
            key.assign(look, valueFromText(*key.param, assignment.section(u'=', 1)));
        });
    }
    deriveScenePalette(look, scene);
    if (look.palette.mode.is(PaletteMode::Gray) && look.palette.ramps.empty())
        look.palette.fromScene = false; // The palette was not derived.
    return look;
}

} // namespace cel::cli
