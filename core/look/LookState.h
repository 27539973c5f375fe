#pragma once

#include "core/base/Json.h"

namespace cel {

struct Look;

/// A state is a named set of parameter values that a game blends into a look with a weight, such as on taking damage.
struct LookState {
    QString name;
    Json targetValues = Json::object(); ///< Keyed by LookKey.
    Json startValues = Json::object();  ///< Numbers to interpolate from, instead of the look's.
    double attack = 0;                  ///< The fade-in time in seconds.
    /// The time at full weight in seconds.
    double hold = 0;
    /// The fade-out time in seconds.
    double release = 0;
    bool isGameDriven = false;       ///< The game supplies the weight, and the times are ignored.
    bool mayCauseDiscomfort = false; ///< A game should offer to disable the state.

    [[nodiscard]] double duration() const { return attack + hold + release; }
    /// Returns the weight at `seconds` after the trigger: a linear rise from 0 to 1, a hold, and a linear fall.
    [[nodiscard]] double getWeightAt(double seconds) const;
    bool operator==(const LookState&) const = default;
};

/// Returns the states "impact", "low-health" and "transition".
const std::vector<LookState>& getBuiltInStates();

/// Applies `state` with a `weight` from 0 to 1. Numbers are interpolated; other values switch at any weight above 0.
void applyState(Look& look, const LookState& state, double weight);

/// Adds each value in which `after` differs from `before` to the target values of `state`.
void recordChanges(LookState& state, const Look& before, const Look& after);

} // namespace cel
