#include "import/ldtk/ReadEntities.h"

#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick::ldtk {
namespace {

/// LDtk's names can't have a dot, so ours are spelt `cogwick_scale`.
std::string propertyName(std::string identifier) {
    constexpr std::string_view ours = "cogwick_";
    if (sameWord(identifier.substr(0, ours.size()), ours)) {
        identifier[ours.size() - 1] = '.';
    }
    return identifier;
}

RectF partOf(const Node& tile) {
    const std::vector<float> box =
        tile.has("srcRect")
            ? tile.numbers("srcRect", 4) // Before LDtk 1.0.
            : std::vector{tile.real("x"), tile.real("y"), tile.real("w"), tile.real("h")};
    if (std::min(box[0], box[1]) < 0 || std::min(box[2], box[3]) < 1) {
        tile.fail("a tile needs a width and a height of 1 or more, and must lie within its image");
    }
    return {{box[0], box[1]}, {box[0] + box[2], box[1] + box[3]}};
}

} // namespace

std::uint32_t EntityReader::idOf(const std::string& iid) {
    return _ids.try_emplace(iid, static_cast<std::uint32_t>(_ids.size() + 1)).first->second;
}

Object EntityReader::read(const Node& entity, float grid) {
    const Definitions::EntityDef& def = _defs.entity(entity.whole("defUid"));
    Object object;
    object.type = entity.text("__identifier");
    object.id = entity.has("iid") ? idOf(entity.text("iid")) : 0;
    object.size = {std::abs(entity.real("width", def.size.x)),
                   std::abs(entity.real("height", def.size.y))};
    const std::vector<float> at = entity.numbers("px", 2);
    object.position = Vec2{at[0], at[1]} - scaled(def.pivot, object.size);
    readFields(entity, grid, object);
    if (const maps::Property* name = object.find("name")) {
        object.name = name->value;
    }
    for (const std::string& tag : def.tags) {
        object.properties.push_back({"tag", tag});
    }
    if (const std::optional<Node> tile = entity.child("__tile");
        tile && object.size.x * object.size.y > 0) {
        readPicture(*tile, def, object);
    }
    return object;
}

void EntityReader::readFields(const Node& owner, float grid, maps::Labels& labels) {
    constexpr std::size_t maxProperties = 500;
    owner.forEach("fieldInstances", [&](const Node& field) {
        maps::Property property{.name = propertyName(field.text("__identifier"))};
        const auto add = [&](maps::Property each) {
            if (labels.properties.size() == maxProperties) {
                field.giveUp(fmt::format(
                    "passes the limit of {} fields and references on one thing", maxProperties));
            }
            labels.properties.push_back(std::move(each));
        };
        const auto readValue = [&](const Node& value) {
            if (value.has("entityIid")) {
                add({property.name, std::to_string(idOf(value.text("entityIid"))), true});
            } else if (value.has("cx")) {
                property.points.push_back(Vec2{value.real("cx") + 0.5F, value.real("cy") + 0.5F} *
                                          grid);
            } else {
                property.value += (property.value.empty() ? "" : ", ") + value.asText();
            }
        };
        if (const std::optional<Node> value = field.child("__value");
            value && value->json()->kind() == JsonKind::List) {
            field.forEach("__value", readValue);
        } else if (value) {
            readValue(*value);
        }
        if (!property.value.empty() || !property.points.empty()) {
            add(std::move(property));
        }
    });
}

void EntityReader::readPicture(const Node& tile, const Definitions::EntityDef& def,
                               Object& object) {
    const Definitions::Sheet sheet = _defs.sheet(tile.whole("tilesetUid"));
    if (sheet.tileset == nullptr) {
        return;
    }
    RectF part = partOf(tile);
    const Vec2 own = part.size();
    const Vec2 fills{own.x / object.size.x, own.y / object.size.y}; // At its full size.
    const auto towardPivot = [&](Vec2 share) {
        const Vec2 corner = scaled(Vec2{1, 1} - share, def.pivot);
        return RectF{corner, corner + share};
    };
    const std::string& mode = def.tileRenderMode;
    if (mode == "FitInside") {
        object.picture = maps::fitInside(object.size, own, def.pivot);
    } else if (mode == "Cover") {
        const RectF kept = maps::fitInside(own, object.size, def.pivot);
        part = {part.min + scaled(kept.min, own), part.min + scaled(kept.max, own)};
    } else if (mode == "FullSizeUncropped") {
        object.picture = towardPivot(fills);
    } else if (mode == "FullSizeCropped" || mode == "Crop" || mode == "Repeat") {
        const Vec2 kept{std::min(own.x, object.size.x), std::min(own.y, object.size.y)};
        part.max = part.min + kept;
        if (mode == "Repeat") {
            object.copies = {std::round(object.size.x / kept.x),
                             std::round(object.size.y / kept.y)};
        } else {
            object.picture = towardPivot({kept.x / object.size.x, kept.y / object.size.y});
        }
    } else if (mode == "NineSlice" && own != object.size) {
        tile.warn("a 9-slice tile is stretched whole");
    }
    object.tile = Cell::of(_defs.tileOf(sheet.tileset->image, part), 0);
    object.opacity = def.tileOpacity;
}

} // namespace cogwick::ldtk
