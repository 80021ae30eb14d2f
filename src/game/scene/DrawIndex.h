#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "core/MoveListener.h"
#include "core/Quadtree.h"

namespace cogwick {

/// Finds the objects in a view without looking at the rest, and only reads them. As in Box2D's own
/// tree, each is filed under a box that is a little too big, so that a small move changes nothing.
/// One that leaves its box roams: it is looked at every time from then on.
class DrawIndex : public MoveListener {
public:
    explicit DrawIndex(const PlatformerGameScene& scene) : _scene(scene) {}

    void added(const RenderableObject& object);
    bool moved(const RenderableObject& object) override;
    /// From back to front. It lasts until the next call.
    const std::vector<const RenderableObject*>& visibleIn(const RectF& view);

private:
    struct Filed {
        ObjectId id;
        RectF box;
        bool hasLeft = false;
    };

    void fileAll();

    const PlatformerGameScene& _scene;
    bool _hasFiled = false; ///< Not before the first question, so a run with no picture never pays.
    Quadtree _tree;
    std::vector<Filed> _filed; ///< By their index in the tree, which is in order of their ids.
    std::vector<ObjectId> _roaming;
    std::vector<std::size_t> _found;
    std::vector<const RenderableObject*> _visible;
};

} // namespace cogwick
