#include "render/export/ShaderExport.h"
#include "render/frame/FrameContext.h"
#include "tests/support/Conformance.h"
#include "tests/support/NullDevice.h"

namespace cel::test {
namespace {

QString generateColor(ConformanceVectors& vectors) {
    return Rgb::fromPacked(vectors.generateInteger(0, 0xffffff)).toHex();
}

/// Returns a list of `minCount` to `maxCount` results of `generateItem`.
Json generateList(ConformanceVectors& vectors, int minCount, int maxCount, const std::function<Json()>& generateItem) {
    Json list = Json::array();
    for (int remaining = vectors.generateInteger(minCount, maxCount); remaining > 0; --remaining)
        list.push_back(generateItem());
    return list;
}

/// Returns a random value of `param`, or null for a type that no shader reads. Many numbers are at a range limit.
Json generateValue(ConformanceVectors& vectors, const Param& param) {
    const auto [min, max] = param.range;
    const auto generateNumber = [&] { return vectors.generateChoice({min, max, vectors.generateNumber(min, max)}); };
    const auto generateOption = [&] {
        return Json(param.options[vectors.generateInteger(0, int(param.options.size()) - 1)].name);
    };
    const auto generateArea = [&] {
        return generateList(vectors, 4, 4, [&] { return vectors.generateNumber(0, 0.5); });
    };
    const auto generateBand = [&] {
        return Json{{"from", vectors.generateNumber(0, 1)}, {"color", generateColor(vectors)}};
    };
    return std::visit(
        Overloaded{[](auto*) { return Json(); }, [&](bool*) { return Json(vectors.generateBool()); },
                   [&](int*) { return Json(int(generateNumber().get<double>())); },
                   [&](double*) { return generateNumber(); }, [&](Rgb*) { return Json(generateColor(vectors)); },
                   [&](ChoiceIndex*) { return generateOption(); },
                   [&](ColorSource*) { return vectors.generateChoice({generateColor(vectors), generateOption()}); },
                   [&](Palette*) { return generateList(vectors, 1, 6, [&] { return Json(generateColor(vectors)); }); },
                   [&](CelBands*) { return generateList(vectors, 1, 8, generateBand); },
                   [&](NormalizedRects*) { return generateList(vectors, 0, 8, generateArea); }},
        param.field);
}

/// Returns random values by key for about `fraction` of the parameters, some as a category's override.
Json generateValues(ConformanceVectors& vectors, double fraction) {
    Json values = Json::object();
    for (const Param* param : getLookParams())
        for (const std::string prefix : {"", "background.", "character."})
            if ((prefix.empty() || (param->perCategory && vectors.generateBool())) &&
                vectors.generateNumber(0, 1) < fraction)
                if (const Json value = generateValue(vectors, *param); !value.is_null())
                    values[prefix + param->key] = value;
    return values;
}

Look generateLook(ConformanceVectors& vectors, double fraction) {
    Look look;
    const Json values = generateValues(vectors, fraction);
    for (const auto& entry : values.items())
        LookKey(QString::fromStdString(entry.key())).write(look, entry.value());
    return look;
}

void addShaderInputVectors(ConformanceVectors& vectors) {
    const QByteArrayList switchNames =
        QByteArray("antialiased bandCount hasLineMap hasReflections shadesInk shadesLast "
                   "sparedCount strokesBothKinds swapsPalette widensLines")
            .split(' ');
    NullDevice device;
    RenderRequest request{.size = {64, 64}};
    request.setScene({});
    for (int i = 0; i < 40; ++i) {
        request.look = generateLook(vectors, i / 39.0);
        if (i % 4 == 1) { // Anti-aliasing needs both of these values.
            request.look.pixel.scale = 1;
            request.look.palette.mode = PaletteMode::Off;
        }
        const FrameContext frame(device.gpu, request);
        Json input{{"look", vectors.addLookFile(request.look)}};
        Json expected;
        for (const QByteArray& name : switchNames) {
            input["switches"].push_back(name.toStdString());
            expected[name.toStdString()] = frame.inputs.getMaxValue(name);
        }
        for (const QByteArray& name : listScreenInputNames()) {
            if (!findParam(QString::fromUtf8(name).replace(u'_', u'.')))
                continue;
            const ShaderInputs::Values values = frame.inputs.getValues(name);
            input["uniforms"].push_back(name.toStdString());
            expected[name.toStdString()] = std::vector(values.begin(), values.end());
        }
        vectors.addVector("shaderInputs", input, expected, 1e-6);
    }
}

void addStateVectors(ConformanceVectors& vectors) {
    for (int i = 0; i < 24; ++i) {
        Look look = generateLook(vectors, 0.3);
        // Bits 0 to 2 of `i` select the phases with a duration above 0.
        LookState state{
            .name = u"state"_s, .attack = 0.5 * (i & 1), .hold = 0.125 * (i & 2), .release = 0.25 * (i & 4)};
        const Json targets = generateValues(vectors, 0.3);
        for (const auto& entry : targets.items()) {
            if (entry.value().is_array())
                continue;
            state.targetValues[entry.key()] = entry.value();
            if (entry.value().is_number() && vectors.generateBool())
                state.startValues[entry.key()] =
                    generateValue(vectors, *LookKey(QString::fromStdString(entry.key())).param);
        }
        look.states = {state};
        const QString fileName = vectors.addLookFile(look);
        for (const double seconds : {0.0, state.attack, state.attack + state.hold, state.duration(),
                                     vectors.generateNumber(0, state.duration())}) {
            Look blended = look;
            applyState(blended, state, state.getWeightAt(seconds));
            Json input{{"look", fileName}, {"seconds", seconds}};
            Json expected{{"weight", state.getWeightAt(seconds)}};
            for (const auto& entry : state.targetValues.items()) {
                input["keys"].push_back(entry.key());
                expected[entry.key()] = LookKey(QString::fromStdString(entry.key())).read(blended);
            }
            vectors.addVector("states", input, expected, 1e-6);
        }
    }
}

} // namespace

void addLookVectors(ConformanceVectors& vectors) {
    addShaderInputVectors(vectors);
    addStateVectors(vectors);
}

} // namespace cel::test
