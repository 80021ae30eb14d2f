#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/core/Object.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace cogwick {

/// The usual drawing layers. Any integer will do, and higher ones are in front.
namespace layers {
inline constexpr int scenery = -20;
inline constexpr int machinery = -10;
inline constexpr int ground = 0;
inline constexpr int props = 10;
inline constexpr int actors = 20;
} // namespace layers

class MoveListener;

/// Says what to press for a control, such as "jump", with the player's own bindings.
using KeyLabels = std::function<std::string(std::string_view control)>;

/// What a caption needs to know of whoever reads it, since the simulation has no fonts and no keys.
struct CaptionContext {
    std::function<Vec2(const Text& text)> measure; ///< The room that it takes, in m.
    KeyLabels keyLabels;
    Vec2 focus; ///< The hero, or the editor's pointer. A caption shouldn't hide it.
    /// The step that is on show, which in a rewind is earlier than the scene's. Nothing in a
    /// picture of a level that isn't being played, such as the editor's.
    std::optional<std::int64_t> step{};
};

/// An object with a rectangle and a picture, but not necessarily a body.
class RenderableObject : public Object {
public:
    RenderableObject(ObjectId id, const RotatedRectF& rect)
        : Object(id), _rect(rect), _previousRect(rect) {}

    const RotatedRectF& rect() const { return _rect; }
    /// Moves the picture, and never a body.
    void setRect(const RotatedRectF& rect) {
        if (rect != std::exchange(_rect, rect)) {
            rouse();
            reportMove();
        }
    }
    /// Where it was one tick ago.
    const RotatedRectF& previousRect() const { return _previousRect; }
    /// The pose to draw when `fraction` of the next step's time has passed.
    RotatedRectF drawnRect(float fraction) const {
        return lerp(_previousRect, _rect, freezed() ? 1 : fraction);
    }

    int layer() const { return _layer; }
    void setLayer(int layer) { _layer = layer; }

    /// Which way it looks: 1 to the right, or -1 to the left.
    virtual float facing() const { return 1; }

    /// Covers all that draw() may paint, glows and the last step's movement included.
    virtual RectF drawBounds() const;
    /// True promises that drawBounds() changes only when the rectangle does. Then it costs a frame
    /// nothing while it rests out of view. Otherwise it is asked for its bounds in every frame.
    virtual bool boundsFollowRect() const { return isStill(); }
    /// How far from its rectangle it is drawn in that view of the world.
    virtual Vec2 parallaxShift(const RectF& /*view*/) const { return {}; }
    /// Appends its picture at `pose`. By default that is its sprite, if it has one.
    virtual void draw(DrawList& list, const RotatedRectF& pose) const;
    /// Appends words for the player, in front of every picture and within drawBounds().
    virtual void drawCaption(DrawList& /*list*/, const CaptionContext& /*context*/) const {}

    /// Draws in place of draw(). It is given the pose and the object's age.
    using Skin = std::function<void(DrawList&, const RotatedRectF&, float)>;
    /// `reach` is how far it paints beyond the rectangle.
    void setSkin(Skin skin, float reach) {
        _skin = std::move(skin);
        _reach = std::max(_reach, reach);
        reportMove();
    }

    /// draw() or the skin, but faded if `frozen`: what doesn't collide mustn't look solid.
    void drawAs(DrawList& list, const RotatedRectF& pose, bool frozen) const;
    /// Whether its picture depends on its pose alone, so that a rewind need not store it.
    virtual bool isStill() const { return false; }

    /// Why it can't do its job where the level put it, for `check`; empty if it can.
    /// `isTargeted` says whether another object names it.
    virtual std::string flaw(bool /*isTargeted*/) const { return ""; }

    void update(float dt) override {
        _previousRect = _rect;
        _age += dt;
        Object::update(dt);
    }

protected:
    virtual bool fadesWhenFrozen() const { return true; }
    /// Takes a literal: see Sprite::name.
    void setSprite(std::string_view sprite) { _sprite = sprite; }
    /// Sets both poses, so that no frame shows a position in between.
    void jumpTo(const RotatedRectF& rect) { setRect(_previousRect = rect); }
    /// Simulated seconds since it was made, not counting those spent frozen. Drives animation.
    float age() const { return static_cast<float>(_age + secondsDozed()); }
    bool isReadyToDoze() const override {
        return _rect == _previousRect && Object::isReadyToDoze();
    }

private:
    friend class PlatformerGameScene;

    void reportMove() {
        if (_moveListener != nullptr) {
            tellListener();
        }
    }
    void tellListener();

    std::string_view _sprite;
    Skin _skin;
    float _reach = 5; ///< In m. Enough for a glow.
    int _layer = layers::props;
    // What every tick writes comes last, next to a RigidObject's own.
    MoveListener* _moveListener = nullptr; ///< The scene sets it when it takes the object in.
    double _age = 0;
    RotatedRectF _rect;
    RotatedRectF _previousRect;
};

} // namespace cogwick
