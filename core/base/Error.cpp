#include "core/base/Error.h"

#include <QDir>

namespace cel {

QString Diagnostic::toString() const {
    QStringList components{QDir::toNativeSeparators(file), location, cause};
    components.removeAll(QString());
    const auto punctuate = [](const QString& clause) {
        return clause.endsWith(u'.') || clause.endsWith(u'?') ? clause : clause + u'.';
    };
    const QString message = punctuate(components.join(u": "_s));
    return remedy.isEmpty() ? message : message + u' ' + punctuate(remedy);
}

void appendWarnings(Warnings& warnings, const Warnings& additional, const QString& file) {
    for (Diagnostic warning : additional) {
        if (warning.file.isEmpty())
            warning.file = file;
        warnings.push_back(std::move(warning));
    }
}

Error::Error(Diagnostic diagnostic) : m_diagnostic(std::move(diagnostic)), m_text(m_diagnostic.toString().toUtf8()) {}

Error::Error(QString cause, QString remedy) : Error(Diagnostic{std::move(cause), std::move(remedy)}) {}

} // namespace cel
