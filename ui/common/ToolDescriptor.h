#pragma once

#include "ui/common/Tool.h"

#include <memory>

namespace cel {

/// A tool's metadata, for tool bars, shortcuts, the command search and the status line.
struct ToolDescriptor {
    Q_GADGET
    QML_VALUE_TYPE(toolDescriptor)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString iconName MEMBER iconName CONSTANT)
    Q_PROPERTY(QString shortcut MEMBER shortcut CONSTANT)
    Q_PROPERTY(QString hint MEMBER hint CONSTANT)
    Q_PROPERTY(QStringList settings MEMBER settings CONSTANT)
    Q_PROPERTY(bool startsGroup MEMBER startsGroup CONSTANT)

public:
    QString id; ///< Unique within one ToolController.
    QString name;
    QString iconName; ///< The base name of an SVG file in resources/icons.
    QString shortcut;
    QString hint;             ///< The text of the status line.
    QStringList settings;     ///< The settings that the tool bar shows for this tool, by name.
    bool startsGroup = false; ///< Whether the tool bar separates this tool from the previous one.
};

/// One row of a tool table: a descriptor, and the factory that constructs the tool from `Dependencies`.
template <class Dependencies>
struct ToolEntry {
    ToolDescriptor descriptor;
    std::function<std::unique_ptr<Tool>(Dependencies&)> create;
};

/// Returns a factory that calls the constructor `ToolClass(dependencies, arguments...)`.
template <class ToolClass>
auto makeToolFactory(const auto&... arguments) {
    return [=](auto& dependencies) { return std::make_unique<ToolClass>(dependencies, arguments...); };
}

} // namespace cel
