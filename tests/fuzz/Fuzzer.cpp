// The entry points of libFuzzer, run by fuzz.sh. CELSMITH_PARSER selects the parser; inputs are written to the current
// directory.
#include "core/base/Json.h"
#include "tests/fuzz/Parsers.h"

#include <QCoreApplication>
#include <QRandomGenerator>

using namespace cel;

namespace {

void collectValues(Json& json, std::vector<Json*>& values) {
    values.push_back(&json);
    if (json.is_structured())
        for (Json& item : json)
            collectValues(item, values);
}

/// Changes one value of `json`. Byte-level mutation mostly breaks the syntax, which only tests the JSON library.
void mutateJson(Json& json, QRandomGenerator& random) {
    static const Json boundaryValues =
        Json::parse(R"([0, 1, -1, 2, 255, 256, 257, 4096, 16384, 65535, 65536, 2147483647,
        -2147483648, 4294967296, 1e9, -1e9, 1e-9, 1e308, 0.5, "", "a.b", "..", null, true, [], {}, [[]], [0, 0]])");
    std::vector<Json*> values;
    collectValues(json, values);
    const auto randomIndex = [&](size_t count) { return random.bounded(quint32(count)); };
    Json& value = *values[randomIndex(values.size())];
    const quint32 strategy = randomIndex(4);
    if (value.is_structured() && !value.empty() && strategy == 0)
        value.erase(std::next(value.begin(), randomIndex(value.size())));
    else if (value.is_array() && !value.empty() && strategy == 1)
        value.push_back(Json(value[randomIndex(value.size())]));
    else if (value.is_number() && strategy == 1)
        value = random.bounded(-40, 300);
    else
        value = Json(strategy == 2 ? *values[randomIndex(values.size())]
                                   : boundaryValues[randomIndex(boundaryValues.size())]);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the library's names
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

extern "C" int LLVMFuzzerInitialize(int* argumentCount, char*** arguments) {
    static const QCoreApplication application(*argumentCount, *arguments);
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
    QRandomGenerator random(seed);
    Result<Json> json =
        tryInvoke([&] { return parseJson(QByteArray(reinterpret_cast<char*>(data), qsizetype(size))); });
    if (!json || random.bounded(5) == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    for (int mutationCount = random.bounded(1, 4); mutationCount > 0; --mutationCount)
        mutateJson(*json, random);
    const std::string text = json->dump().substr(0, maxSize);
    std::ranges::copy(text, data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        test::runParser(qEnvironmentVariable("CELSMITH_PARSER"), {reinterpret_cast<const char*>(data), qsizetype(size)},
                        {});
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): only Error is expected for invalid input
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
