#pragma once

#include "core/base/Error.h"

#include <QtEndian>

#include <utility>

namespace cel {

/// Reads numbers in a fixed byte order from a buffer that it does not own. A read past the end throws an Error.
class ByteCursor {
public:
    ByteCursor() = default;
    ByteCursor(QByteArrayView bytes, bool bigEndian, qsizetype offset = 0)
        : m_remaining(bytes), m_bigEndian(bigEndian), m_offset(offset) {}

    [[nodiscard]] bool atEnd() const { return m_remaining.isEmpty(); }
    [[nodiscard]] QByteArrayView remaining() const { return m_remaining; }

    /// Returns an Error for invalid data at the current byte offset.
    [[nodiscard]] Error makeCorruptionError(const QString& cause = u"the file is cut short or damaged"_s) const {
        return Error({.cause = cause, .remedy = u"Save it again"_s, .location = u"byte %1"_s.arg(m_offset)});
    }

    /// Returns the next `size` bytes and advances past them.
    QByteArrayView readBytes(qsizetype size) {
        if (size < 0 || size > m_remaining.size())
            throw makeCorruptionError();
        m_offset += size;
        return std::exchange(m_remaining, m_remaining.sliced(size)).first(size);
    }
    /// Returns a cursor over the next `size` bytes and advances past them.
    ByteCursor readSubrange(qsizetype size) {
        const qsizetype start = m_offset;
        return {readBytes(size), m_bigEndian, start};
    }
    /// Reads one number of type `T`.
    template <class T>
    T read() {
        const char* bytes = readBytes(sizeof(T)).data();
        return m_bigEndian ? qFromBigEndian<T>(bytes) : qFromLittleEndian<T>(bytes);
    }

private:
    QByteArrayView m_remaining;
    bool m_bigEndian = false;
    qsizetype m_offset = 0;
};

} // namespace cel
