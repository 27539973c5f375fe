// celsmith-import FILE: imports one model and writes it to standard output for loadModel(). Not meant for users.

#include "core/base/Platform.h"
#include "core/io/model/ModelSerialization.h"
#include "core/io/model/worker/ImportContext.h"

#include <QCoreApplication>
#include <QFile>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    cel::platform::limitProcessResources();
    const QStringList arguments = QCoreApplication::arguments();
    QFile output;
    if (arguments.size() != 2 || !cel::platform::openBinaryOutput(output))
        return 2;
    cel::writeImportResult(cel::tryInvoke([&] { return cel::importModel(arguments[1]); }), output);
    return output.flush() ? 0 : 1;
}
