#include "core/look/LookState.h"

#include "core/look/LookKey.h"

namespace cel {

double LookState::getWeightAt(double seconds) const {
    if (seconds < 0 || seconds >= duration())
        return 0;
    if (seconds < attack)
        return seconds / attack;
    return seconds < attack + hold ? 1 : (duration() - seconds) / release;
}

const std::vector<LookState>& getBuiltInStates() {
    static const std::vector<LookState> states{
        {.name = u"impact"_s,
         .targetValues = {{"palette.mode", "gray"},
                          {"palette.shades", 5},
                          {"painterly.enabled", false},
                          {"outline.color.enabled", true}},
         .startValues = {{"palette.shades", 5}},
         .hold = 0.15,
         .mayCauseDiscomfort = true},
        {.name = u"low-health"_s,
         .targetValues = {{"pixelate.mode", "blend"},
                          {"pixelate.mask", "edges"},
                          {"pixelate.cell", 10},
                          {"pixelate.strength", 1.0}},
         .startValues = {{"pixelate.cell", 10}, {"pixelate.strength", 0.0}},
         .isGameDriven = true,
         .mayCauseDiscomfort = true},
        {.name = u"transition"_s,
         .targetValues =
             {{"pixelate.mode", "grid"}, {"pixelate.mask", "full"}, {"pixelate.cell", 48}, {"pixelate.strength", 1.0}},
         .startValues = {{"pixelate.cell", 48}, {"pixelate.strength", 0.0}},
         .attack = 0.6,
         .hold = 0.2,
         .release = 0.6,
         .mayCauseDiscomfort = true},
    };
    return states;
}

void applyState(Look& look, const LookState& state, double weight) {
    if (weight <= 0)
        return;
    for (const auto& entry : state.targetValues.items()) {
        const LookKey key(QString::fromStdString(entry.key()));
        Json value = entry.value();
        if (value.is_number()) {
            const double start = state.startValues.value(entry.key(), key.read(look)).get<double>();
            const double target = value.get<double>();
            // A 0 with a special meaning, such as "Fit", cannot be interpolated.
            const bool isDiscrete = *key.param->zeroLabel && (start == 0 || target == 0);
            const double interpolated = isDiscrete ? target : std::lerp(start, target, weight);
            value = std::holds_alternative<int*>(key.param->field) ? std::round(interpolated) : interpolated;
        }
        key.write(look, value);
    }
}

void recordChanges(LookState& state, const Look& before, const Look& after) {
    const auto recordKey = [&](const LookKey& key) {
        if (key.read(after) != key.read(before))
            state.targetValues[key.toString().toStdString()] = key.read(after);
    };
    for (const Param* param : getLookParams())
        recordKey({{}, *param});
    for (const auto& [key, value] : after.overrides)
        if (!before.overrides.contains(key) || before.overrides.at(key) != value)
            recordKey(LookKey(key));
}

} // namespace cel
