#pragma once

#include <box2d/box2d.h>
#include <gtest/gtest.h>

namespace cogwick {

inline testing::AssertionResult vec2Near(b2Vec2 actual, b2Vec2 expected, float tolerance = 1e-4F) {
    if (b2Distance(actual, expected) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it is " << actual.x << ", " << actual.y;
}

} // namespace cogwick
