#include "game/scene/LevelLoader.h"

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "core/Quadtree.h"
#include "game/elements/Fuel.h"
#include "game/entities/Terrain.h"
#include "level/LookFields.h"

#include "game/scene/Prizes.h"
#include <algorithm>
#include <bit>

namespace cogwick {
namespace {

/// Objects may be welded only if they agree in all of this.
auto kindOf(const LevelObject& object, const GroundRules& rules) {
    const RigidDef def = fields::rigidDef(object, CollisionCategory::Static);
    const bool isUnseen = !rules.art || object.flag("hidden");
    return std::tuple(isUnseen ? "" : object.type(), def.material.substance, def.material.friction,
                      def.material.restitution, def.filter.category, def.filter.mask.bits(),
                      def.filter.ownLayer, def.filter.ownMask, def.colliderOffset.x,
                      def.colliderOffset.y,
                      object.has("layer") && !isUnseen ? object.integer("layer") : layers::ground);
}

/// Null for what can't be welded. A named object must stay itself, so that it can be referred to.
const GroundRules* weldingRulesFor(const LevelObject& object, const Catalogue& catalogue) {
    const EntityType& type = catalogue.at(object.type());
    const GroundRules* rules = type.ground;
    const bool isWeldable = rules != nullptr && rules->create == type.create &&
                            hasLookFields(object) && rules->isSolid(object) &&
                            object.name().empty() && !object.flag("frozen") &&
                            !object.has("image") && !object.has("tile") && !object.flag("oneWay") &&
                            !object.flag("sensor") && !Fuel::isIn(object);
    return isWeldable ? rules : nullptr;
}

/// Authors often give the place of the feet. Ground is solid only from above, so it can't push out
/// a player that deep.
void liftIfBuried(Player& player, const PlatformerGameScene& scene) {
    constexpr float kneeHeight = 0.35F; // m
    const Vec2 halfHeight{0, Player::size.y / 2};
    const std::optional<RaycastHit> ground =
        scene.raycast(player.position() + halfHeight, {0, -1}, Player::size.y - kneeHeight,
                      {CollisionCategory::Static});
    if (ground && isWalkable(ground->normal) && !ground->object->def().oneWay) {
        player.teleport(ground->point + halfHeight);
    }
}

} // namespace

LevelLoader::LevelLoader(const Level& level, const Catalogue& catalogue)
    : _level(level), _pieces(level.objects.size()) {
    std::map<decltype(kindOf(level.objects.front(), {})), std::vector<std::size_t>> byKind;
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        if (const GroundRules* rules = weldingRulesFor(level.objects[i], catalogue)) {
            _pieces[i].rules = rules;
            byKind[kindOf(level.objects[i], *rules)].push_back(i);
        }
    }
    WeldBudget budget;
    for (const auto& [kind, alike] : byKind) {
        weldTouching(alike, budget);
    }
}

void LevelLoader::weldTouching(const std::vector<std::size_t>& alike, WeldBudget& budget) {
    constexpr float touchingGap = 0.004F; // m
    std::vector<Region> regions;
    std::vector<RectF> bounds;
    for (const std::size_t index : alike) {
        TracedGround traced = _pieces[index].rules->trace(_level.objects[index], _level);
        _pieces[index].addPicture = std::move(traced.addPicture);
        const Region& region = regions.emplace_back(std::move(traced.region));
        bounds.push_back(region.empty() ? _level.objects[index].extent() : boundsOf(region));
    }

    Quadtree unclaimed(bounds);
    std::vector<bool> claimed(alike.size());
    for (std::size_t seed = 0; seed < alike.size(); ++seed) {
        if (claimed[seed]) {
            continue;
        }
        std::vector<std::size_t> cluster;
        unclaimed.takeOverlapping(bounds[seed], cluster);
        std::vector<Region> parts;
        for (std::size_t next = 0; next < cluster.size(); ++next) { // It grows as we go.
            const std::size_t member = cluster[next];
            claimed[member] = true;
            parts.push_back(std::move(regions[member]));
            unclaimed.takeOverlapping(bounds[member].grown(touchingGap), cluster);
        }
        if (std::optional<Region> whole =
                parts.size() > 1 ? budget.tryWelding(parts) : std::nullopt;
            whole && !whole->empty()) {
            std::vector<std::size_t> members;
            for (const std::size_t member : cluster) {
                _pieces[alike[member]].isInTerrain = true;
                members.push_back(alike[member]);
            }
            _welded[alike[seed]] = {std::move(*whole), patchesOf(members)};
            continue;
        }
        // What stays apart is kept too, so that it is traced only once.
        for (std::size_t i = 0; i < cluster.size(); ++i) {
            const std::size_t index = alike[cluster[i]];
            if (_pieces[index].rules->isTerrainWhenAlone && !parts[i].empty()) {
                _pieces[index].isInTerrain = true;
                _welded[index].region = std::move(parts[i]);
            }
        }
    }
}

// Looks play no part in welding, or a tint could make a body snag. So ground whose members differ
// in them is painted in patches.
std::vector<Terrain::Patch> LevelLoader::patchesOf(const std::vector<std::size_t>& members) const {
    const auto lookOf = [&](std::size_t index) { return Look::of(_level.objects[index], _level); };
    std::map<std::pair<std::uint32_t, unsigned>, std::vector<std::size_t>> byLook;
    for (const std::size_t member : members) {
        if (const Look look = lookOf(member); !look.hidden && _pieces[member].rules->art) {
            byLook[{std::bit_cast<std::uint32_t>(look.tint), look.flips}].push_back(member);
        }
    }
    if (byLook.size() < 2) {
        return {};
    }
    WeldBudget budget; // Its own, or looks would decide what else is welded.
    std::map<std::size_t, Terrain::Patch> inLevelOrder;
    for (const auto& [key, alike] : byLook) {
        std::vector<Region> regions(alike.size());
        std::ranges::transform(alike, regions.begin(), [&](std::size_t member) {
            return _pieces[member].rules->trace(_level.objects[member], _level).region;
        });
        inLevelOrder[std::ranges::min(alike)] = {budget.weldOrGather(regions),
                                                 lookOf(alike.front())};
    }
    std::vector<Terrain::Patch> patches;
    for (auto& [first, patch] : inLevelOrder) {
        if (!patch.region.empty()) {
            patches.push_back(std::move(patch));
        }
    }
    return patches;
}

std::size_t LevelLoader::playerIndex() const {
    const auto found = std::ranges::find(_level.objects, EntityRole::Player, &LevelObject::role);
    if (found == _level.objects.end()) {
        throw std::invalid_argument("the level has no Player");
    }
    return static_cast<std::size_t>(found - _level.objects.begin());
}

RenderableObject& LevelLoader::add(PlatformerGameScene& scene, std::size_t index) const {
    RenderableObject& made = scene.add(_level.objects[index]);
    made.setLevelIndex(index);
    return made;
}

Vec2 LevelLoader::start() const {
    return _level.objects[playerIndex()].pair("position");
}

Player& LevelLoader::addPlayer(PlatformerGameScene& scene) const {
    auto* player = dynamic_cast<Player*>(&add(scene, playerIndex()));
    if (player == nullptr) {
        throw std::logic_error("the player's class must derive from Player");
    }
    return *player;
}

void LevelLoader::addAllButThePlayer(PlatformerGameScene& scene) const {
    for (std::size_t i = 0; i < _level.objects.size(); ++i) {
        const LevelObject& object = _level.objects[i];
        const Piece& piece = _pieces[i];
        if (piece.isInTerrain && piece.addPicture) {
            piece.addPicture(scene);
        }
        if (const auto whole = _welded.find(i); whole != _welded.end()) {
            scene.add<Terrain>(object, whole->second.region, piece.rules->art,
                               whole->second.patches);
        } else if (!piece.isInTerrain && object.role() != EntityRole::Player &&
                   !isTaken(i, scene.progress())) {
            add(scene, i);
        }
    }
    liftIfBuried(scene.player(), scene);
}

} // namespace cogwick
