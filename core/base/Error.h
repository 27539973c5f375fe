#pragma once

#include "core/base/CancellationCheck.h"

#include <QString>

#include <exception>
#include <expected>
#include <new>
#include <vector>

namespace cel {

using namespace Qt::StringLiterals;

/// Identifies the diagnostics that code reacts to, so that no logic depends on the wording of a message.
enum class DiagnosticCode : uint8_t {
    Unspecified,
    MissingKey,  ///< A JSON object lacks the key `subject`.
    UnknownKey,  ///< A JSON object has the unknown key `subject`.
    InvalidColor ///< The line `lineNumber` of a palette file is not a colour.
};

/// An error or warning about a file or a value. Only `cause` is required.
struct Diagnostic {
    QString cause;
    QString remedy;
    QString file;
    /// The position in `file`: a dotted JSON path, a line number or a byte offset.
    QString location;
    DiagnosticCode code{};
    QString subject;    ///< The name that `code` is about.
    QString suggestion; ///< The valid name that `subject` is probably a misspelling of.
    int lineNumber = 0; ///< Counted from 1, or 0 if it is unknown.

    /// Formats the diagnostic as "file: location: cause. Remedy."
    [[nodiscard]] QString toString() const;
    bool operator==(const Diagnostic&) const = default;
};

/// Diagnostics about input that was skipped or ignored by an operation that still succeeded.
using Warnings = std::vector<Diagnostic>;

/// Appends `additional` to `warnings`, and sets `file` in each appended warning that has none.
void appendWarnings(Warnings& warnings, const Warnings& additional, const QString& file);

/// Thrown for invalid input and failed operations. It must not propagate into the event loop: see tryInvoke().
class Error : public std::exception {
public:
    explicit Error(Diagnostic diagnostic);
    explicit Error(QString cause, QString remedy = {});

    [[nodiscard]] const Diagnostic& diagnostic() const { return m_diagnostic; }
    [[nodiscard]] const char* what() const noexcept override { return m_text.constData(); }

private:
    Diagnostic m_diagnostic;
    QByteArray m_text;
};

/// A value, or the Diagnostic of the failure.
template <class T>
using Result = std::expected<T, Diagnostic>;

/// Calls `task` and returns its result, or the Diagnostic of the exception that it threw. Rethrows CancellationError.
template <class Task>
auto tryInvoke(Task task) -> Result<decltype(task())> {
    try {
        if constexpr (std::is_void_v<decltype(task())>) {
            task();
            return {};
        } else {
            return task();
        }
    } catch (const Error& error) {
        return std::unexpected(error.diagnostic());
    } catch (const CancellationError&) {
        throw;
    } catch (const std::bad_alloc&) {
        return std::unexpected(Diagnostic{u"there is not enough memory"_s, u"Close other programs"_s});
    } catch (const std::exception& error) {
        return std::unexpected(Diagnostic{QString::fromUtf8(error.what())});
    }
}

/// Calls `task`. If it throws an Error that names no file, rethrows the Error with `file`.
template <class Task>
auto withErrorFile(const QString& file, Task task) {
    try {
        return task();
    } catch (const Error& error) {
        Diagnostic diagnostic = error.diagnostic();
        if (diagnostic.file.isEmpty())
            diagnostic.file = file;
        throw Error(diagnostic);
    }
}

/// Calls `task`. If it throws an Error, rethrows the Error with `location` and a dot prepended to its location.
template <class Task>
auto withErrorLocation(const QString& location, Task task) {
    try {
        return task();
    } catch (const Error& error) {
        Diagnostic diagnostic = error.diagnostic();
        diagnostic.location = diagnostic.location.isEmpty() ? location : location + u'.' + diagnostic.location;
        throw Error(diagnostic);
    }
}

} // namespace cel
