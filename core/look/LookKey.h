#pragma once

#include "core/look/Look.h"

namespace cel {

/// Each category may have its own values for the parameters with Param::perCategory.
enum class ObjectCategory : uint8_t { Background, Character };

/// Identifies one value of a look: a shared value ("cel.enabled"), a category's override ("character.cel.enabled"), or
/// an override of an object or a material ("materials.Brick.shade").
struct LookKey {
    /// Parses `key`. Throws if it names no value, and suggests the most similar key.
    explicit LookKey(const QString& key);
    LookKey(QString ownerPrefix, const Param& parameter) : owner(std::move(ownerPrefix)), param(&parameter) {}

    QString owner; ///< Empty, "character", "background", "objects.NAME" or "materials.NAME".
    const Param* param = nullptr;

    [[nodiscard]] QString toString() const;
    /// Returns the override in `look` if there is one, or else the shared value or the default.
    [[nodiscard]] Json read(const Look& look) const;
    /// Sets the value in `look`. If `value` is invalid, throws and leaves `look` unchanged.
    void write(Look& look, const Json& value) const;
    /// Sets the value as a user does: as write(), and turns off Param::overriddenBy, so that the value takes effect.
    void assign(Look& look, const Json& value) const;
    /// Removes an override, or restores the default of a shared value.
    void reset(Look& look) const;
    /// Whether Param::condition holds for `owner` in `look`.
    [[nodiscard]] bool isActive(const Look& look) const;
    /// Whether reset() would leave `look` unchanged.
    [[nodiscard]] bool isDefault(const Look& look) const;
};

/// Returns "character" or "background".
QString getCategoryName(ObjectCategory category);

/// Whether `owner` names an object or a material.
bool isPartOwner(const QString& owner);

/// Writes the overrides of `owner` in `source` over the shared values of `target`, or over its Look::part.
void applyOverrides(Look& target, const Look& source, const QString& owner);

/// Returns `look` with the overrides of `category` applied.
Look resolveCategoryLook(const Look& look, ObjectCategory category);
/// Returns the result of resolveCategoryLook() for each category, indexed by ObjectCategory.
std::array<Look, 2> resolveCategoryLooks(const Look& look);

/// Applies `mapPath` to the path of every image that `look` or its states link.
void mapImagePaths(Look& look, const std::function<QString(const QString&)>& mapPath);
/// Returns the path of every image that `look` or its states link.
QStringList listImagePaths(Look look);

} // namespace cel
