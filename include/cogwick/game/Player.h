#pragma once

#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/PlayerTuning.h"

namespace cogwick {

class HeroAnimation;
class PlayerController;

/// The hero's rules: firing, dying and bouncing. PlayerController moves it.
class Player : public DynamicObject {
public:
    static constexpr Vec2 size{0.8F, 1.6F};

    enum class Stance : std::uint8_t {
        Grounded,
        Airborne,
        WallSliding,
        Climbing,
        Dashing,
        Hanging,
        Swimming
    };

    Player(PlatformerGameScene& scene, Vec2 position, const PlayerTuning& tuning);
    ~Player() override;

    std::string_view type() const override { return "Player"; }
    const PlayerTuning& tuning() const { return _tuning; }
    /// Lasts through deaths. False for a key that tuningTable() lacks, or a value out of its range.
    bool setTuning(std::string_view key, float value);
    Stance stance() const;
    float facing() const override;
    bool onGround() const override;
    /// What it carries, pulls or hangs on. None if its hands are empty.
    ObjectId heldObject() const;
    /// Null unless it is carrying that.
    RigidObject* load() const;
    bool isDead() const { return _dead; }

    /// Such as "touched Spikes". Empty while it lives.
    const std::string& causeOfDeath() const { return _causeOfDeath; }
    /// Does nothing once it is dead or has reached the goal.
    void dieOf(std::string_view cause);
    /// The same, and the cause is the object that is acting.
    void die();
    /// For enemies and spikes: die(), unless it is invulnerable or sheltered.
    void kill();
    /// The same, and blames that object, such as a missile.
    void killBy(const Object* killer);
    /// Keeps enemies and spikes from harming it for that long, or until it walks off. For a
    /// player who has been put somewhere and needs time to see where.
    void shelter(float seconds);
    /// Throws it off with that velocity, and gives back its dash.
    void bounce(Vec2 velocity);
    /// Whether it is coming down, or has only just bounced off one enemy of several.
    bool canStomp() const;
    void stomped();

    void updatePhysicsControls(float dt) override;
    bool dropsThroughPlatforms() const override;
    bool passesThroughGround() const override;
    std::string flaw(bool isTargeted) const override;
    void setFreezed(bool freezed) override;
    void collision(const Collision& contact) override;
    void soaked(const Soaking& soaking) override;
    void update(float dt) override;
    void draw(DrawList& list, const RotatedRectF& pose) const override;
    void describe(StateVisitor& visitor) const override;

private:
    void disturbed(Disturbance kind, Vec2 amount) override;
    void leftTheWorld() override;
    bool fadesWhenFrozen() const override { return !_dead; }
    void fire();

    void dieOfItsPlace(std::string_view cause);
    void wearShelter(float dt);

    PlayerTuning _tuning;
    std::unique_ptr<PlayerController> _controller;
    std::unique_ptr<HeroAnimation> _animation;
    bool _canFire = true;
    bool _justStomped = false;
    float _shelterLeft = 0; ///< s
    Vec2 _shelterPlace;
    bool _hasActed = false;
    bool _dead = false;
    std::string _causeOfDeath;
    std::int64_t _deathStep = 0;
};

} // namespace cogwick
