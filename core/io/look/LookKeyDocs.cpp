#include "core/io/look/LookKeyDocs.h"

#include "core/base/Limits.h"
#include "core/look/LookFile.h"

namespace cel {
namespace {

QString formatAllowedValues(const Param& param) {
    const QString options = u'`' + param.listOptionNames().join(u"`, `"_s) + u'`';
    const QString range = u"%1 to %2 %3"_s.arg(param.range.min).arg(param.range.max).arg(param.unit).trimmed();
    return std::visit(Overloaded{
                          [](bool*) { return u"`true`, `false`"_s; },
                          [&](int*) -> QString { return range + u", whole"_s; },
                          [&](double*) { return QString(range); },
                          [](Rgb*) { return u"colour"_s; },
                          [](QString*) { return u"text"_s; },
                          [](ImageLink*) { return u"path of an image"_s; },
                          [](NormalizedRects*) {
                              return u"up to %1 of `[x, y, width, height]`, each 0 to 1"_s.arg(limits::excludedRects);
                          },
                          [](Ramps*) { return u"`{\"NAME\": [indices]}`"_s; },
                          [](SavedViews*) { return u"`{\"NAME\": {\"pitch\", \"yaw\"}}`"_s; },
                          [&](ChoiceIndex*) { return QString(options); },
                          [&](ColorSource*) -> QString { return options + u" or a colour"_s; },
                          [](Palette*) { return u"list of colours"_s; },
                          [](CelBands*) { return u"1 to %1 of `{\"from\", \"color\"}`"_s.arg(limits::celBands); },
                      },
                      param.field);
}

QString formatParamRow(const Param& param) {
    const QString defaultValue = qstrcmp(param.key, "palette.colors") == 0
                                     ? u"Hearth"_s
                                     : u'`' + QString::fromStdString(valueToJson(param, param.field).dump()) + u'`';
    QString description = QString::fromUtf8(param.help);
    if (*param.condition)
        description += u" Applies with `%1`."_s.arg(QString(param.condition).replace(u'|', u"` or `"_s));
    if (param.mayCauseDiscomfort)
        description += u" It can bother players."_s;
    return u"| `%1`%2 | %3 | %4 | %5 |\n"_s.arg(param.key, param.perCategory ? u" ◐"_s : QString(),
                                                formatAllowedValues(param), defaultValue, description);
}

QString formatEffectSection(const EffectDescriptor& effect) {
    QString text =
        u"\n## %1\n\n%2\n\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n"_s.arg(effect.label, effect.help);
    for (const Param& param : effect.params)
        text += formatParamRow(param);
    return text;
}

} // namespace

QString generateLookKeyDocs() {
    QString page = u"# Look keys\n\n"
                   "`celsmith keys` prints this page. A colour is `\"#rrggbb\"`. The defaults are what a missing key "
                   "takes in a look file.\n"
                   "A key marked ◐ can have a value of its own under `character` and under `background`.\n"_s;
    for (const EffectDescriptor& effect : getLookEffects())
        page += formatEffectSection(effect);
    return page + formatEffectSection(getPartEffect());
}

} // namespace cel
