#pragma once

#include "core/image/Raster.h"
#include "core/look/LookState.h"
#include "core/look/Param.h"
#include "core/look/effects/CameraParams.h"
#include "core/look/effects/DitherParams.h"
#include "core/look/effects/LightParams.h"
#include "core/look/effects/OutlineParams.h"
#include "core/look/effects/PaletteParams.h"
#include "core/look/effects/PartParams.h"
#include "core/look/effects/PixelateParams.h"
#include "core/look/effects/ShadingParams.h"
#include "core/look/effects/WorldParams.h"

#include <QMap>

#include <map>

namespace cel {

/// A palette's source file and the colours loaded from it. A project reloads the file until the colours are edited.
struct PaletteLink {
    QString path;
    Palette colors;
    bool operator==(const PaletteLink&) const = default;
};

/// A look is a visual style: all settings that determine how a scene is rendered. The defaults are those of format
/// version 1: all effects off.
struct Look {
    QString name;
    CameraParams camera;
    PixelParams pixel;
    LightParams light;
    PointLightParams pointLights;
    ShadowParams shadow;
    OcclusionParams ao;
    CelParams cel;
    DitherParams dither;
    PaletteParams palette;
    OutlineParams outline;
    HighlightParams highlights;
    PixelateParams pixelate;
    BackdropParams backdrop;
    MovementParams movement;
    /// The parameters that have no field above, by key, unless they have their default value. Copies share the map.
    QMap<std::string_view, StoredValue> storedValues;
    /// The values for a mesh that no override applies to. Files do not set them.
    PartParams part;
    /// Validated values by their full LookKey: "character.cel.enabled", "materials.Brick.shade".
    std::map<QString, Json> overrides;
    std::vector<LookState> states = getBuiltInStates();
    PaletteLink paletteLink; ///< Saved only in a project.
    /// A layer painted over `pixelate.image`, or an empty raster. A project saves it, and an export flattens both.
    Raster maskPaint;

    /// Returns the path of the palette's file, or an empty string if the palette is unlinked or has been edited.
    [[nodiscard]] QString getLinkedPalettePath() const {
        return paletteLink.colors == palette.colors ? paletteLink.path : QString();
    }
    bool operator==(const Look&) const = default;
};

/// Returns the descriptors of all effects, in the order in which they apply.
const std::vector<EffectDescriptor>& getLookEffects();
/// Returns the descriptor of the parameters under `objects` and `materials`.
const EffectDescriptor& getPartEffect();

/// Returns the parameters of all effects.
const std::vector<const Param*>& getLookParams();

/// Returns the parameter with `key`, or null.
const Param* findParam(const QString& key);

/// Returns the parameter with `key`. Throws if there is none, and suggests the most similar key.
const Param& requireParam(const QString& key);

/// Returns a read-only pointer to the value of `param` in `look`, which is valid until `look` changes.
ParamPointer getParamPointer(const Look& look, const Param& param);
/// Returns the value of the parameter `key` in `look`, without overrides. `T` must be the parameter's type.
template <class T>
T getParamValue(const Look& look, const char* key) {
    return *std::get<T*>(getParamPointer(look, requireParam(QString::fromUtf8(key))));
}
/// Returns the value of `param` in `look`, without overrides.
Json readParam(const Look& look, const Param& param);

/// Sets `param` in `look`. If `value` is invalid, throws an Error that names the key, and leaves `look` unchanged.
void writeParam(Look& look, const Param& param, const Json& value);

/// Returns the ratio of the speed along the camera's ground direction to the sideways speed, at `pitch` in degrees.
double computeDepthSpeedFactor(const Look& look, double pitch);

} // namespace cel
