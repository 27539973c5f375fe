#pragma once

#include <QDir>

namespace cel::test {

/// Writes `bytes` to a file in `directory`, reads the file with the parser `parserName`, and exercises the result.
/// Invalid input must throw an Error, and cause no other failure. `directory` may contain files that the input refers
/// to.
void runParser(const QString& parserName, const QByteArray& bytes, const QDir& directory);

} // namespace cel::test
