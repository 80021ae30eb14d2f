#include "cogwick/game/Catalogue.h"
#include "cogwick/game/CommonFields.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace cogwick {

// Each is defined in its own file under entities/.
const EntityType& playerType();
const EntityType& waterType();
const EntityType& brazierType();
const EntityType& terrainType();
const EntityType& blockType();
const EntityType& boxType();
const EntityType& gearType();
const EntityType& slimeType();
const EntityType& triggerType();
const EntityType& coinType();
const EntityType& spikesType();
const EntityType& checkpointType();
const EntityType& goalType();
const EntityType& sceneryType();
const EntityType& ballType();
const EntityType& platformType();
const EntityType& ladderType();
const EntityType& seeSawType();
const EntityType& bridgeType();
const EntityType& pendulumType();
const EntityType& conveyorType();
const EntityType& springType();
const EntityType& fanType();
const EntityType& crumbleType();
const EntityType& switchType();
const EntityType& doorType();
const EntityType& barrelType();
const EntityType& portalType();
const EntityType& mothType();
const EntityType& beetleType();
const EntityType& lobberType();
const EntityType& signType();
const EntityType& chuteType();
const EntityType& icicleType();
const EntityType& snufferType();
const EntityType& imageType();
const EntityType& tilesType();
const EntityType& polygonType();
const EntityType& hingeType();
const EntityType& sliderType();
const EntityType& wheelType();
const EntityType& weldType();
const EntityType& rodType();
const EntityType& ropeType();
const EntityType& leverType();
const EntityType& keyType();
const EntityType& logicType();
const EntityType& prefabType();
const EntityType& emberType();
const EntityType& weakPointType();
const EntityType& backWallType();
const EntityType& cameraZoneType();

const Catalogue& Catalogue::builtIn() {
    static const Catalogue catalogue = [] {
        Catalogue all;
        for (const auto type :
             {playerType,   terrainType,   blockType,    boxType,        gearType,   slimeType,
              triggerType,  coinType,      spikesType,   checkpointType, goalType,   sceneryType,
              ballType,     platformType,  ladderType,   seeSawType,     bridgeType, pendulumType,
              conveyorType, springType,    fanType,      crumbleType,    switchType, doorType,
              barrelType,   portalType,    mothType,     signType,       chuteType,  icicleType,
              snufferType,  imageType,     tilesType,    polygonType,    hingeType,  sliderType,
              wheelType,    weldType,      rodType,      ropeType,       leverType,  keyType,
              logicType,    prefabType,    waterType,    brazierType,    beetleType, lobberType,
              emberType,    weakPointType, backWallType, cameraZoneType}) {
            all.add(type());
        }
        return all;
    }();
    return catalogue;
}

void Catalogue::add(const EntityType& type) {
    const auto place = std::ranges::find(_types, find(type.schema.type));
    if (place == _types.end()) {
        _types.push_back(&type);
    } else if (*place == player() && type.schema.role != EntityRole::Player) {
        EntityType copy = type;
        copy.schema.role = EntityRole::Player;
        add(std::move(copy));
    } else if ((*place)->schema.takesWires == fields::always && type.schema.takesWires == nullptr) {
        EntityType copy = type; // Or the levels with a Switch for it would no longer load.
        copy.schema.takesWires = fields::always;
        add(std::move(copy));
    } else {
        *place = &type;
    }
}

void Catalogue::add(EntityType&& type) {
    add(*_kept.emplace_back(std::make_shared<const EntityType>(std::move(type))));
}

const EntityType& Catalogue::at(std::string_view name) const {
    if (const EntityType* type = find(name)) {
        return *type;
    }
    throw std::out_of_range(fmt::format("the catalogue has no type \"{}\"", name));
}

const EntityType* Catalogue::find(std::string_view name) const {
    const auto found =
        std::ranges::find(_types, name, [](const EntityType* type) { return type->schema.type; });
    return found != _types.end() ? *found : nullptr;
}

const EntityType* Catalogue::player() const {
    const auto found = std::ranges::find(_types, EntityRole::Player,
                                         [](const EntityType* type) { return type->schema.role; });
    return found != _types.end() ? *found : nullptr;
}

Schemas Catalogue::schemas() const {
    Schemas schemas;
    for (const EntityType* type : _types) {
        schemas.push_back(&type->schema);
    }
    return schemas;
}

} // namespace cogwick
