#include "cogwick/game/Catalogue.h"

#include <fmt/format.h>

#include <stdexcept>

namespace cogwick {

// Each is defined in its own file under entities/.
const EntityType& playerType();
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
const EntityType& signType();
const EntityType& chuteType();
const EntityType& icicleType();
const EntityType& snufferType();
const EntityType& imageType();
const EntityType& tilesType();

const Catalogue& Catalogue::builtIn() {
    static const Catalogue catalogue = [] {
        Catalogue all;
        for (const auto type :
             {playerType,   terrainType,  blockType,  boxType,        gearType,   slimeType,
              triggerType,  coinType,     spikesType, checkpointType, goalType,   sceneryType,
              ballType,     platformType, ladderType, seeSawType,     bridgeType, pendulumType,
              conveyorType, springType,   fanType,    crumbleType,    switchType, doorType,
              barrelType,   portalType,   mothType,   signType,       chuteType,  icicleType,
              snufferType,  imageType,    tilesType}) {
            all.add(type());
        }
        return all;
    }();
    return catalogue;
}

void Catalogue::add(const EntityType& type) {
    for (const EntityType*& known : _types) {
        if (known->schema.type == type.schema.type) {
            known = &type;
            return;
        }
    }
    _types.push_back(&type);
}

const EntityType& Catalogue::at(std::string_view name) const {
    for (const EntityType* type : _types) {
        if (type->schema.type == name) {
            return *type;
        }
    }
    throw std::out_of_range(fmt::format("the catalogue has no type \"{}\"", name));
}

Schemas Catalogue::schemas() const {
    Schemas schemas;
    for (const EntityType* type : _types) {
        schemas.push_back(&type->schema);
    }
    return schemas;
}

} // namespace cogwick
