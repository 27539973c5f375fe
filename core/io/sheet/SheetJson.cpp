#include "core/io/sheet/SheetJson.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/image/PixelRows.h"
#include "core/io/assets/FieldTable.h"
#include "core/sprite/FrameSequenceValidation.h"

#include <QDir>
#include <QRegularExpression>

namespace cel {
namespace {

/// A frame's rectangle in the sheet, and its offset in the untrimmed frame.
struct PackedFrame {
    QRect storedRect;
    bool rotated = false; ///< Stored rotated by 90° clockwise.
    QPoint offset;        ///< In pixels, from the top left of the untrimmed frame.
    QSize frameSize;
    int duration = 100;
};

int readPixelLength(const Json& object, const char* key) {
    int length = 0;
    requireMember(object, key, [&](const Json& value) { length = asInteger(value, 0, limits::imageSide); });
    return length;
}

QSize parseSheetSize(const Json& json) {
    return {readPixelLength(json, "w"), readPixelLength(json, "h")};
}

QRect parseSheetRect(const Json& json) {
    return {QPoint{readPixelLength(json, "x"), readPixelLength(json, "y")}, parseSheetSize(json)};
}

bool isRectWithin(QRect rect, QSize size) {
    return rect.x() + rect.width() <= size.width() && rect.y() + rect.height() <= size.height();
}

PackedFrame parsePackedFrame(const Json& json, QSize sheetSize) {
    QRect storedRect;
    requireMember(json, "frame", [&](const Json& value) { storedRect = parseSheetRect(value); });
    PackedFrame packed{.frameSize = storedRect.size()};
    QRect trimmedRect({0, 0}, storedRect.size());
    readMember(json, "rotated", [&](const Json& value) { packed.rotated = asBool(value); });
    readMember(json, "spriteSourceSize", [&](const Json& value) { trimmedRect = parseSheetRect(value); });
    readMember(json, "sourceSize", [&](const Json& value) { packed.frameSize = parseSheetSize(value); });
    readMember(json, "duration",
               [&](const Json& value) { packed.duration = std::max(1, qRound(asNumber(value, 0, 1e7))); });

    // Aseprite's inner padding is part of "frame", but of no other size.
    if (const QSize padding = storedRect.size() - trimmedRect.size();
        padding.width() > 0 && padding.width() == padding.height() && padding.width() % 2 == 0)
        storedRect = QRect(storedRect.topLeft() + QPoint(1, 1) * (padding.width() / 2), trimmedRect.size());
    packed.offset = trimmedRect.topLeft();
    packed.storedRect = packed.rotated ? storedRect.transposed() : storedRect;
    if (!isRectWithin(packed.storedRect, sheetSize))
        throw Error(u"%1 pixels at %2 extend outside the image, which is %3"_s.arg(
                        formatSize(packed.storedRect.size()), formatPixel(storedRect.topLeft()), formatSize(sheetSize)),
                    u"Export the image and its JSON together"_s);
    if (!isRectWithin({packed.offset, storedRect.size()}, packed.frameSize))
        throw Error(u"%1 pixels at %2 extend outside the \"sourceSize\" of %3"_s.arg(
                        formatSize(storedRect.size()), formatPixel(packed.offset), formatSize(packed.frameSize)),
                    u"Export the sheet again"_s);
    return packed;
}

QImage unpackFrame(const QImage& sheet, const PackedFrame& packed) {
    QImage frame = makeZeroedImage(packed.frameSize);
    const QRect storedRect = packed.storedRect;
    if (storedRect.isEmpty())
        return frame;
    if (!packed.rotated) {
        copyPixels(sheet.copy(storedRect), frame, packed.offset);
        return frame;
    }
    for (int y = 0; y < storedRect.width(); ++y) {
        const auto row = getWritableRow(frame, packed.offset.y() + y).subspan(packed.offset.x());
        for (int x = 0; x < storedRect.height(); ++x)
            row[x] = getRow(sheet, storedRect.top() + x)[storedRect.right() - y];
    }
    return frame;
}

/// One member or item of a sheet's "frames".
struct FrameEntry {
    QString key;
    const Json* frame = nullptr;
    qint64 number = 0;           ///< The last number in its key or its "filename".
    bool hasDefaultName = false; ///< As in "hero 0.aseprite", which counts from 0.
};

/// Returns the entries in file order. Keys that differ only in their last number are sorted by that number, since tools
/// that sort keys put "10" before "2".
std::vector<FrameEntry> listFrameEntries(const Json& frames) {
    if (!frames.is_structured())
        throw makeWrongValueError(frames, u"a list or an object of frames"_s, u"Export the sheet again"_s);
    static const QRegularExpression lastNumberPattern(uR"((?<!\d)(\d{1,9})\D*$)"_s);
    static const QRegularExpression defaultNamePattern(uR"( \d+\.ase(prite)?$)"_s);
    std::vector<FrameEntry> entries;
    QSet<QString> patterns;
    for (const auto& item : frames.items()) {
        const QString key = QString::fromStdString(item.key());
        const bool hasFileName =
            frames.is_array() && item.value().contains("filename") && item.value()["filename"].is_string();
        QString name = hasFileName ? asText(item.value()["filename"]) : key;
        const QRegularExpressionMatch match = lastNumberPattern.match(name);
        entries.push_back({key, &item.value(), match.captured(1).toLongLong(), name.contains(defaultNamePattern)});
        patterns << (match.hasMatch() ? name.remove(match.capturedStart(1), match.capturedLength(1)) : name);
    }
    if (patterns.size() == 1 && frames.is_object())
        std::ranges::stable_sort(entries, {}, &FrameEntry::number);
    const bool isAscending =
        std::ranges::adjacent_find(entries, std::greater_equal(), &FrameEntry::number) == entries.end();
    if (patterns.size() > 1 || !isAscending)
        for (auto [index, entry] : entries | std::views::enumerate)
            entry.number = index;
    return entries;
}

/// Aseprite's "Ignore Empty" omits frames, but its tags and the numbers in its frame names still count them. Returns
/// the index that each entry had before that.
std::vector<qint64> findOriginalIndices(const std::vector<FrameEntry>& entries, const FrameSequence& frameSequence,
                                        bool fromAseprite) {
    const qint64 lastTagged =
        frameSequence.tags.empty() ? -1 : std::ranges::max(frameSequence.tags, {}, &FrameSequence::Tag::to).to;
    const qint64 firstNumber = entries.front().number;
    const qint64 lastNumber = entries.back().number;
    const bool tagsCountOmitted = lastTagged >= std::ssize(entries);
    const bool countsFromZero = lastTagged >= 0 && entries[0].hasDefaultName;
    // Other numbers may start at 1, or at the start of an exported range, unless the tags reach the last of them.
    const qint64 origin =
        countsFromZero || (tagsCountOmitted && (lastTagged >= lastNumber || firstNumber > 1)) ? 0 : firstNumber;
    const bool numbersAreIndices = fromAseprite || entries[0].hasDefaultName || tagsCountOmitted;
    std::vector<qint64> indices;
    indices.reserve(entries.size());
    for (const FrameEntry& entry : entries)
        indices.push_back(numbersAreIndices ? entry.number - origin : std::ssize(indices));
    return indices;
}

void readFrames(const Json& frames, const QImage& image, bool fromAseprite, FrameSequence& frameSequence) {
    const std::vector<FrameEntry> entries = listFrameEntries(frames);
    std::vector<PackedFrame> packedFrames;
    for (const FrameEntry& entry : entries)
        withErrorLocation(entry.key, [&] {
            const QSize size = packedFrames.emplace_back(parsePackedFrame(*entry.frame, image.size())).frameSize;
            if (const QSize firstSize = packedFrames[0].frameSize; size != firstSize)
                throw Error(u"the frame is %1, but the first is %2"_s.arg(formatSize(size), formatSize(firstSize)),
                            u"Make all frames the same size"_s);
            if (packedFrames.size() == 1)
                readMember(*entry.frame, "anchor", [&](const Json& anchor) {
                    requireMember(anchor, "x", [&](const Json& x) { frameSequence.anchor.x = asNumber(x, -1e3, 1e3); });
                    requireMember(anchor, "y", [&](const Json& y) { frameSequence.anchor.y = asNumber(y, -1e3, 1e3); });
                });
        });
    checkFrameLimits(std::ssize(packedFrames), packedFrames.empty() ? QSize() : packedFrames[0].frameSize);
    const std::vector<qint64> indices = findOriginalIndices(entries, frameSequence, fromAseprite);
    checkFrameLimits(indices.back() + 1, packedFrames[0].frameSize);
    for (const auto& [index, packed] : std::views::zip(indices, packedFrames)) {
        while (std::ssize(frameSequence.frames) < index) // The file has no duration for an omitted frame.
            frameSequence.frames.push_back({makeZeroedImage(packed.frameSize), packed.duration});
        frameSequence.frames.push_back({unpackFrame(image, packed), packed.duration});
    }
}

void readSheetTag(FieldTable& table, FrameSequence::Tag& tag) {
    table.required("name", tag.name, codecs::text());
    table.required("from", tag.from, codecs::integer(0, INT_MAX));
    table.required("to", tag.to, codecs::integer(0, INT_MAX));
    table.optional("direction", tag.direction, codecs::choice<FrameSequence::Direction>(getTagDirectionNames()));
    readMember(table.input(), "repeat", [&](const Json& value) { // Aseprite writes the number as text.
        tag.repeatCount = asInteger(value.is_string() ? Json(asText(value).toDouble()) : value, 0, UINT16_MAX);
    });
}

} // namespace

QString getSheetJsonPath(const QString& imagePath) {
    const qsizetype suffixLength = QFileInfo(imagePath).suffix().size();
    return imagePath.chopped(suffixLength > 0 ? suffixLength + 1 : 0) + u".json";
}

Json loadSheetJson(const QString& path) {
    return withErrorFile(path, [&] {
        const QByteArray bytes = readFile(path, limits::textBytes);
        // Parsing is quadratic in an object's member count, so a file with far too many frames is rejected unparsed.
        if (const qsizetype frameCount = bytes.count("\"frame\""); frameCount > 2 * limits::frames)
            checkFrameLimits(frameCount, {1, 1});
        return parseJson(bytes);
    });
}

QString findSheetImagePath(const Json& json, const QString& jsonPath) {
    const QFileInfo file(jsonPath);
    QString name;
    readMember(json, "meta", [&](const Json& meta) {
        readMember(meta, "image", [&](const Json& value) { name = asText(value).replace(u'\\', u'/'); });
    });
    if (name.isEmpty())
        name = file.completeBaseName() + u".png";
    const QString declaredPath = QDir::cleanPath(file.dir().filePath(name));
    const QString siblingPath = file.dir().filePath(name.section(u'/', -1));
    return QFileInfo::exists(declaredPath) || !QFileInfo::exists(siblingPath) ? declaredPath : siblingPath;
}

Json getExtraSheetMeta(const Json& json) {
    Json extra = Json::object();
    if (json.contains("meta"))
        readMember(json, "meta", [&](const Json& meta) { extra = asObject(meta); });
    for (const char* standardKey :
         {"app", "version", "image", "format", "size", "scale", "frameTags", "pages", "layers", "slices"})
        extra.erase(standardKey);
    return extra;
}

std::vector<FrameSequence::Tag> readSheetTags(const Json& json) {
    std::vector<FrameSequence::Tag> tags;
    readMember(json, "meta", [&](const Json& meta) {
        FieldTable::read(meta, nullptr, [&](FieldTable& table) { table.list("frameTags", tags, {}, readSheetTag); });
    });
    return tags;
}

FrameSequence extractSheetFrames(const Json& json, const QImage& image) {
    FrameSequence frameSequence{.meta = getExtraSheetMeta(json)};
    frameSequence.tags = readSheetTags(json);
    bool fromAseprite = false;
    readMember(json, "meta", [&](const Json& meta) {
        fromAseprite = meta.contains("app") && meta["app"].is_string() && asText(meta["app"]).contains(u"aseprite");
        readMember(meta, "size", [&](const Json& value) {
            if (const QSize declaredSize = parseSheetSize(value); declaredSize != image.size())
                frameSequence.warnings.push_back({u"the JSON describes an image of %1, but the image is %2"_s.arg(
                                                      formatSize(declaredSize), formatSize(image.size())),
                                                  u"Export the image and its JSON together"_s});
        });
    });
    requireMember(json, "frames", [&](const Json& frames) { readFrames(frames, image, fromAseprite, frameSequence); });
    clampTags(frameSequence);
    return frameSequence;
}

const QStringList& getTagDirectionNames() {
    static const QStringList names{u"forward"_s, u"reverse"_s, u"pingpong"_s, u"pingpong_reverse"_s};
    return names;
}

} // namespace cel
