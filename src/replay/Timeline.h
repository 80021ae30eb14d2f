#pragma once

#include "cogwick/game/Input.h"

#include <algorithm>
#include <map>

namespace cogwick {

/// All that has reached a scene from outside, by step. With the level, that decides everything.
struct Timeline : InputSource {
    struct Change {
        std::int64_t step;
        StepInput input;
    };

    std::vector<Change> inputs; ///< By step, and only where it differs from the step before.
    std::multimap<std::int64_t, Command> commands;

    StepInput inputFor(std::int64_t step) override {
        const auto later = std::ranges::upper_bound(inputs, step, {}, &Change::step);
        return later == inputs.begin() ? StepInput{} : std::prev(later)->input;
    }

    void commandsFor(std::int64_t step, std::vector<Command>& found) override {
        for (auto [each, end] = commands.equal_range(step); each != end; ++each) {
            found.push_back(each->second);
        }
    }

    void forgetAfter(std::int64_t step) {
        inputs.erase(std::ranges::upper_bound(inputs, step, {}, &Change::step), inputs.end());
        commands.erase(commands.upper_bound(step), commands.end());
    }
};

} // namespace cogwick
