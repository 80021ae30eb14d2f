#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"

#include <set>

namespace cogwick {
namespace {

constexpr Vec2 ringSize{1.4F, 2.2F};
constexpr Vec2 mouthSize{0.5F, 1.7F};

class Portal : public RigidObject {
public:
    Portal(PlatformerGameScene& scene, const LevelObject& object)
        : RigidObject(scene,
                      {.rect = {object.pair("position"), ringSize, object.rect().angle},
                       .filter = {CollisionCategory::Trigger},
                       .sensor = true},
                      b2_staticBody),
          _exit(object.has("target") ? object.text("target") : "") {
        addBox({{}, mouthSize});
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Portal"; }

    void collision(const Collision& contact) override {
        RigidObject& visitor = contact.other;
        if (!contact.begin || _arriving.erase(visitor.id()) > 0 || !visitor.isDynamic() ||
            visitor.def().tethered) {
            return;
        }
        auto* exit = scene().find<Portal>(_exit);
        if (exit == nullptr || exit->freezed()) {
            return;
        }
        exit->_arriving.insert(visitor.id());
        visitor.teleport(exit->position());
        visitor.setVelocity(rotated(visitor.velocity(), exit->obb().angle - obb().angle));
        scene().gameEvents().post({GameEvent::Kind::Teleported, position()});
        scene().gameEvents().post({GameEvent::Kind::Teleported, exit->position()});
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const Color color = colorOfPair().faded(_exit.empty() ? 0.6F : 1);
        drawGlow(list, pose.center, 2.2F, color.faded(0.6F));
        list.add(Sprite{"entities/portal", pose});
        list.add(Sprite{"entities/portal_swirl",
                        {pose.center, {0.95F, 0.95F}, std::fmod(-4 * age(), 2 * pi)},
                        color});
    }

    void describe(StateVisitor& visitor) const override {
        RigidObject::describe(visitor);
        visitor.count("arriving", std::ssize(_arriving));
    }

private:
    /// Pairs take the colours in turn. The first to be drawn deals them all out.
    Color colorOfPair() const {
        constexpr std::array colors{0x7DE8FFU, 0xFFB45AU, 0x8CFF9AU, 0xE39BFFU, 0xFFF3DCU};
        if (!_colorIndex) {
            std::set<std::string_view> exits;
            for (const auto& object : scene().objects()) {
                const auto* portal = dynamic_cast<const Portal*>(object.get());
                if (portal != nullptr && !portal->_exit.empty() &&
                    !exits.contains(portal->name())) {
                    exits.insert(portal->_exit);
                    for (const Portal* end : {portal, static_cast<const Portal*>(
                                                          scene().find<Portal>(portal->_exit))}) {
                        if (end != nullptr) {
                            end->_colorIndex = exits.size() - 1;
                        }
                    }
                }
            }
            _colorIndex = _colorIndex.value_or(0);
        }
        return Color::rgb(colors.at(*_colorIndex % colors.size()));
    }

    mutable std::optional<std::size_t> _colorIndex;
    std::string _exit;
    std::set<ObjectId> _arriving; ///< Sent here, and so not to be sent straight back.
};

std::optional<FieldFault> checkPortal(const LevelObject& object) {
    if (object.has("target") && object.text("target") == object.name()) {
        return FieldFault{"target", "a Portal can't lead to itself"};
    }
    return std::nullopt;
}

RenderableObject& createPortal(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Portal>(object);
}

} // namespace

const EntityType& portalType() {
    static const EntityType type{
        {"Portal",
         "A ring, 1.4 by 2.2, that sends what enters to another. Velocity turns by the difference "
         "of their angles.",
         fields::table({{fields::position(),
                         fields::angle(),
                         {.key = "target",
                          .kind = FieldKind::Reference,
                          .choices = {"Portal"},
                          .help = "The other Portal. With none, it is only an exit."}}}),
         checkPortal},
        createPortal};
    return type;
}

} // namespace cogwick
