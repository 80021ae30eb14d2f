#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "core/Quadtree.h"

namespace cogwick {

/// Finds the objects in a view without looking at the rest. Each is filed in a Quadtree where it
/// first stood. One that strays from there says so, and is looked at every time from then on.
class DrawIndex {
public:
    explicit DrawIndex(const PlatformerGameScene& scene);

    void add(const RenderableObject& object) { _roaming.push_back(object.id()); }
    /// From back to front. It lasts until the next call.
    const std::vector<const RenderableObject*>& visibleIn(const RectF& view);

private:
    const PlatformerGameScene& _scene;
    Quadtree _tree;
    std::vector<ObjectId> _filed; ///< By their index in the tree.
    std::vector<ObjectId> _roaming;
    std::vector<std::size_t> _found;
    std::vector<const RenderableObject*> _visible;
};

} // namespace cogwick
