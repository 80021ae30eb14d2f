#include "game/scene/LevelLoader.h"

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "core/Quadtree.h"
#include "game/entities/Terrain.h"
#include "game/entities/Tiles.h"
#include "level/LookFields.h"

#include <algorithm>
#include <bit>

namespace cogwick {
namespace {

/// Objects may be welded only if they agree in all of this.
auto kindOf(const LevelObject& object) {
    const RigidDef def = fields::rigidDef(object, CollisionCategory::Static);
    const bool isUnseen = object.type() == "Tiles" || object.flag("hidden");
    return std::tuple(isUnseen ? "" : object.type(), def.material.substance, def.material.friction,
                      def.material.restitution, def.filter.category, def.filter.mask.bits(),
                      def.colliderOffset.x, def.colliderOffset.y,
                      object.has("layer") && !isUnseen ? object.integer("layer") : layers::ground);
}

/// A named object must stay itself, so that it can be referred to.
bool isWeldable(const LevelObject& object) {
    const std::string_view type = object.type();
    const bool isGround = type == "Terrain" || (type == "Block" && !object.flag("oneWay")) ||
                          (type == "Tiles" && object.flag("solid"));
    return isGround && object.name().empty() && hasLookFields(object) && !object.flag("frozen") &&
           !object.has("image") && !object.has("tile");
}

Region regionOf(const LevelObject& object, const Level& level) {
    if (object.type() == "Terrain") {
        return terrainRegion(object, level.bounds);
    }
    return object.type() == "Tiles" ? tilesRegion(object, level) : Region{outlineOf(object.rect())};
}

/// Looks play no part in welding, or a tint could make a body snag. So ground whose members differ
/// in them is painted in patches. Empty if they all look alike, or aren't drawn as ground.
std::vector<Terrain::Patch> patchesOf(const std::vector<const LevelObject*>& members,
                                      const Level& level) {
    std::map<std::pair<std::uint32_t, unsigned>, std::vector<const LevelObject*>> byLook;
    for (const LevelObject* member : members) {
        if (const Look look = Look::of(*member, level); !look.hidden && member->type() != "Tiles") {
            byLook[{std::bit_cast<std::uint32_t>(look.tint), look.flips}].push_back(member);
        }
    }
    if (byLook.size() < 2) {
        return {};
    }
    WeldBudget budget; // Its own, or looks would decide what else is welded.
    std::map<const LevelObject*, Terrain::Patch> inLevelOrder;
    for (const auto& [key, alike] : byLook) {
        std::vector<Region> regions(alike.size());
        std::ranges::transform(alike, regions.begin(),
                               [&](const LevelObject* member) { return regionOf(*member, level); });
        inLevelOrder[std::ranges::min(alike)] = {budget.weldOrGather(regions),
                                                 Look::of(*alike.front(), level)};
    }
    std::vector<Terrain::Patch> patches;
    for (auto& [first, patch] : inLevelOrder) {
        if (!patch.region.empty()) {
            patches.push_back(std::move(patch));
        }
    }
    return patches;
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

std::size_t indexIn(const Level& level, const LevelObject& object) {
    const LevelObject* first = level.objects.data();
    const bool isInLevel =
        !std::less()(&object, first) && std::less()(&object, first + level.objects.size());
    return isInLevel ? static_cast<std::size_t>(&object - first) : level.objects.size();
}

LevelLoader::LevelLoader(const Level& level) : _level(level), _isWelded(level.objects.size()) {
    std::map<decltype(kindOf(level.objects.front())), std::vector<std::size_t>> byKind;
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        if (isWeldable(level.objects[i])) {
            byKind[kindOf(level.objects[i])].push_back(i);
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
        const Region& region = regions.emplace_back(regionOf(_level.objects[index], _level));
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
            std::vector<const LevelObject*> members;
            for (const std::size_t member : cluster) {
                _isWelded[alike[member]] = true;
                members.push_back(&_level.objects[alike[member]]);
            }
            _welded[alike[seed]] = {std::move(*whole), patchesOf(members, _level)};
            continue;
        }
        // Terrain and Tiles that stay apart are kept too, so that they are traced only once.
        for (std::size_t i = 0; i < cluster.size(); ++i) {
            const std::size_t index = alike[cluster[i]];
            if (_level.objects[index].type() != "Block" && !parts[i].empty()) {
                _isWelded[index] = true;
                _welded[index].region = std::move(parts[i]);
            }
        }
    }
}

const LevelObject& LevelLoader::player() const {
    const auto found = std::ranges::find(_level.objects, "Player", &LevelObject::type);
    if (found == _level.objects.end()) {
        throw std::invalid_argument("the level has no Player");
    }
    return *found;
}

void LevelLoader::addAllButThePlayer(PlatformerGameScene& scene) const {
    for (std::size_t i = 0; i < _level.objects.size(); ++i) {
        const LevelObject& object = _level.objects[i];
        if (_isWelded[i] && object.type() == "Tiles") {
            addTilePicture(scene, object);
        }
        if (const auto whole = _welded.find(i); whole != _welded.end()) {
            scene.add<Terrain>(object, whole->second.region, whole->second.patches);
        } else if (!_isWelded[i] && object.type() != "Player" &&
                   !scene.progress().coins.contains(i)) {
            scene.add(object);
        }
    }
    liftIfBuried(scene.player(), scene);
}

} // namespace cogwick
