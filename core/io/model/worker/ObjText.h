#pragma once

#include <QHash>
#include <QString>
#include <glm/glm.hpp>

/// Workarounds for OBJ and MTL text that Assimp misreads or skips.
namespace cel {

/// Converts the bytes of an OBJ or MTL file to UTF-8 text that Assimp reads correctly.
QByteArray normalizeObjText(const QByteArray& bytes);

/// The data in a model's MTL files that Assimp's materials omit.
class MtlDetails {
public:
    struct UvTransform {
        glm::vec2 offset{0};
        glm::vec2 scale{1};
    };

    /// Parses the normalized `text` of one MTL file.
    void addLibrary(const QByteArray& text);

    [[nodiscard]] bool isFromBlender() const { return m_fromBlender; }
    /// Returns the options -o and -s of the first statement of `material` that references `texture`.
    [[nodiscard]] UvTransform findUvTransform(const QString& material, const QString& texture) const;

private:
    bool m_fromBlender = false;
    QHash<QString, QStringList> m_statementsByMaterial;
};

} // namespace cel
