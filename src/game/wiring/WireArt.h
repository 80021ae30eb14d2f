#pragma once

#include "game/wiring/Circuit.h"

namespace cogwick {

/// Shows the player what each source works: a dotted line of the source's colour, which lights up
/// and flows toward the target while it is on.
class WireArt {
public:
    WireArt(const PlatformerGameScene& scene, const Circuit& circuit);

    void draw(DrawList& list, float fraction) const;

private:
    /// Where a wire meets an object. A Door or a Platform leaves its wire where it started.
    struct End {
        ObjectId object;
        std::optional<Vec2> fixedPlace{};
    };
    struct Cable {
        const Circuit::Source* source;
        End from;
        End to;
        Color color;
    };

    End endOn(ObjectId id) const;

    const PlatformerGameScene& _scene;
    std::vector<Cable> _cables;
};

/// Visits objects that are sorted from back to front, and draws the wires at their depth.
template <class DrawWires, class Visit>
void forEachLayered(std::span<const RenderableObject* const> objects, DrawWires drawWires,
                    Visit visit) {
    const auto firstInFront =
        std::ranges::upper_bound(objects, layers::ground, {}, &RenderableObject::layer);
    std::for_each(objects.begin(), firstInFront,
                  [&](const RenderableObject* object) { visit(*object); });
    drawWires();
    std::for_each(firstInFront, objects.end(),
                  [&](const RenderableObject* object) { visit(*object); });
}

} // namespace cogwick
