#include "tests/support/Browser.h"

#include "tests/support/Test.h"

namespace cel::test {

void requireBrowser() {
    requireProgram("node");
    requireProgram("chromium");
    requireNpmPackages();
}

Json runInBrowser(const QString& modulePath, const QString& directory, QStringList* console) {
    requireBrowser();
    std::vector<OutputFile> modules{{QDir(directory).filePath("main.mjs"), readContents(modulePath)}};
    for (const QFileInfo& sibling : QFileInfo(modulePath).dir().entryInfoList({"*.mjs"}))
        modules.emplace_back(QDir(directory).filePath(sibling.fileName()), readContents(sibling.filePath()));
    writeFiles(modules);
    const ProcessResult result =
        runProgram(requireProgram("node"), {getSourcePath("tests/support/runInBrowser.mjs"), requireProgram("chromium"),
                                            requireNpmPackages(), directory});
    QVERIFY2(result.exitCode == 0, result.errorOutput.right(900));
    if (console)
        *console = QString::fromUtf8(result.errorOutput).split(u'\n').filter(u":CONSOLE");
    return parseJson(result.output);
}

} // namespace cel::test
