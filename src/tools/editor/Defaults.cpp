#include "tools/editor/Defaults.h"

#include "game/joints/Joint.h"

namespace cogwick {
namespace {

using Values = std::map<std::string_view, FieldValue>;

void addValuesOf(const RigidObject& body, Values& values) {
    const RigidDef& def = body.def();
    values.insert({{"gravityScale", double{def.gravityScale}},
                   {"angularDamping", double{def.angularDamping}},
                   {"angularVelocity", double{toDegrees(def.angularVelocity)}},
                   {"colliderOffset", def.colliderOffset},
                   {"collisionLayer",
                    std::string(categoryNames.at(static_cast<std::size_t>(def.filter.category)))}});
    if (body.isDynamic()) {
        values.emplace("mass", double{body.mass()});
    }
}

void addValuesOf(const Link& link, Values& values) {
    values.insert({{"position", link.partAnchor()},
                   {"from", link.partAnchor()},
                   {"to", link.baseAnchor()},
                   {"length", double{length(link.partAnchor() - link.baseAnchor())}}});
}

/// Read from what the game has made, so that they can't differ from it.
Values valuesOf(const RenderableObject& made) {
    Values values{{"layer", static_cast<double>(made.layer())}, {"size", made.rect().size}};
    if (const auto* body = dynamic_cast<const RigidObject*>(&made)) {
        addValuesOf(*body, values);
    }
    if (const auto* joint = dynamic_cast<const Joint*>(&made);
        joint != nullptr && joint->link() != nullptr) {
        addValuesOf(*joint->link(), values);
    }
    return values;
}

/// A type from outside may use one of our keys for another kind of value.
bool suits(const FieldSpec& field, const FieldValue& value) {
    using enum FieldKind;
    return std::holds_alternative<double>(value) ? field.kind == Number || field.kind == Integer
           : std::holds_alternative<Vec2>(value)
               ? field.kind == Point || field.kind == Size || field.kind == Vector
               : field.kind == Choice;
}

} // namespace

std::optional<FieldValue> impliedValue(const Editor& editor, std::size_t index,
                                       const FieldSpec& field) {
    const LevelObject& object = editor.document.at(index).read.value();
    if (field.usual != nullptr) {
        return field.usual(object);
    }
    const RenderableObject* made = editor.preview().madeFrom(index);
    Values values = made != nullptr ? valuesOf(*made) : Values();
    if (const std::optional<RotatedRectF> rect = editor.shapes.rectOf(object);
        rect && object.has("position")) {
        values.insert({{"imageSize", rect->size}, {"parallaxOrigin", rect->center}});
    }
    const auto found = values.find(field.key);
    return found != values.end() && suits(field, found->second) ? std::optional(found->second)
                                                                : std::nullopt;
}

std::optional<FieldValue> valueInForce(const Editor& editor, std::size_t index,
                                       std::string_view key) {
    const LevelObject& object = editor.document.at(index).read.value();
    return object.has(key) ? *object.find(key) : impliedValue(editor, index, *object.spec(key));
}

} // namespace cogwick
