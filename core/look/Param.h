#pragma once

#include "core/base/Json.h"
#include "core/look/EffectFootprint.h"
#include "core/look/ParamTypes.h"

#include <variant>

namespace cel {

/// A pointer to a parameter's value, of any supported type.
using ParamPointer = std::variant<bool*, int*, double*, Rgb*, ChoiceIndex*, ColorSource*, Palette*, CelBands*, QString*,
                                  ImageLink*, NormalizedRects*, Ramps*, SavedViews*>;

/// The value of a parameter that has no field in Look.
using StoredValue = std::variant<bool, int, double, Rgb, ChoiceIndex, ColorSource>;

/// One option of a choice: its name in files, and its label in the inspector.
struct ChoiceOption {
    const char* name;
    const char* label;
};

/// An inclusive range of values.
struct ParamRange {
    double min = 0;
    double max = 1;
};

/// The single declaration of a look parameter, which files, `--set`, the schema, the reference page, the inspector and
/// the shaders all use. Its uniform's name is `key` with underscores instead of dots.
struct Param {
    const char* key;
    /// Points to the default value: a field of the default look, or `defaultValue`. See getParamPointer() for other
    /// looks. A row sets either `field` or `defaultValue`.
    ParamPointer field;
    /// If set, the value is kept in Look::storedValues. Its type is the parameter's: 1 is an integer, 1.0 a number.
    std::optional<StoredValue> defaultValue;
    const char* label;
    const char* help;
    const char* unit = "";
    ParamRange range;
    std::optional<ParamRange> slider; ///< The subrange of `range` that the slider covers.
    const char* zeroLabel = "";       ///< The text that the inspector shows for 0.
    std::vector<ChoiceOption> options;
    const char* condition = ""; ///< "key=a|b": the parameter has an effect only while `key` is a or b.
    /// The key of a switch that replaces this value while it is on. LookKey::assign() turns it off.
    const char* overriddenBy = "";
    bool advanced = false; ///< Collapsed by default in the inspector.

    bool perCategory = false;        ///< Characters and backgrounds may each have their own value.
    bool mayCauseDiscomfort = false; ///< Enables an effect that some players want to disable.

    [[nodiscard]] QStringList listOptionNames() const;
};

/// A labelled set of values by look key, which the inspector applies with one click.
struct Preset {
    const char* label;
    Json values;
};

/// Describes one effect, which is one section of the inspector and of the reference page.
struct EffectDescriptor {
    const char* label;
    const char* help;
    const char* toggleKey = ""; ///< The key that enables it: a boolean, or a choice whose first option is off.
    const char* summary = "";   ///< Shown when collapsed. "{key}" is replaced by the key's value.
    std::vector<Param> params;
    std::vector<Preset> presets;
    bool perCategory = false; ///< Sets Param::perCategory on all of `params`.
    /// Returns the footprint of the enabled effect in a look with a category's overrides applied. May be null.
    EffectFootprint (*getFootprint)(const Look&) = nullptr;
};

/// Serializes the value of `param` that `field` points to.
Json valueToJson(const Param& param, ParamPointer field);

/// Writes `value` to `field`. Throws, and leaves `field` unchanged, if the type or range of `value` is invalid.
void valueFromJson(const Param& param, ParamPointer field, const Json& value);

/// Converts `text`, as typed after `--set KEY=`, to the input of valueFromJson().
Json valueFromText(const Param& param, const QString& text);

/// Parses a hexadecimal colour string. Throws for any other value.
Rgb asColor(const Json& json);

/// Combines lambdas into one visitor for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace cel
