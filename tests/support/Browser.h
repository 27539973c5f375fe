#pragma once

#include "core/base/Json.h"

namespace cel::test {

/// Runs the default export of the JavaScript module `modulePath` in headless Chromium, and returns its result. The
/// module can import its sibling modules, "phaser", "pixi.js" and "three", and can fetch and PUT the files in
/// `directory`. `console` receives the page's console messages. Calls requireBrowser() first.
Json runInBrowser(const QString& modulePath, const QString& directory, QStringList* console = nullptr);

/// Calls reportMissingDependency() if Node.js, Chromium or the directory CELSMITH_NPM_PACKAGES is missing.
void requireBrowser();

} // namespace cel::test
