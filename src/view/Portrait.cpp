#include "view/Portrait.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "platform/Picture.h"

#include <algorithm>
#include <cmath>

namespace cogwick {
namespace {

constexpr Vec2 studioSize{40, 40}; // m

/// A level of just that object. A level must have a player, so any other object gets a hidden one,
/// which also serves for whatever it must be joined or wired to. Null if it needs more than that.
std::shared_ptr<const Level> studioFor(LevelObject object, const Catalogue& catalogue) {
    const std::string assistantName = "assistant";
    for (const FieldSpec& field : object.table()) {
        if (field.required && field.kind == FieldKind::Reference) {
            object.set(field.key, assistantName);
        } else if (field.required && !object.has(field.key)) {
            return nullptr;
        }
    }
    auto level = std::make_shared<Level>();
    level->bounds = RectF::around({}, studioSize);
    if (object.role() != EntityRole::Player) {
        LevelObject& assistant = level->objects.emplace_back(catalogue.player()->schema);
        assistant.set("position", Vec2{});
        assistant.set("name", assistantName);
        assistant.set("hidden", true);
    }
    level->objects.push_back(std::move(object));
    return level;
}

/// What the level gives, or else what the entity made of it.
Vec2 sizeOfSitter(const PlatformerGameScene& scene) {
    Vec2 size = scene.level().objects.back().rect().size;
    for (const auto& object : scene.objects()) {
        if (size == Vec2{} && object->levelIndex() == scene.level().objects.size() - 1) {
            size = object->rect().size;
        }
    }
    return size;
}

/// Glows, glints, smoke and wind are no part of a thing, and would make its picture far larger than
/// it is.
bool isMereAir(const DrawList::Command& command) {
    const auto* sprite = std::get_if<Sprite>(&command);
    return sprite != nullptr && sprite->name.starts_with("effects/");
}

/// In whole pixels, covering the entity and all its sprites.
RectF frameFor(const std::vector<DrawList::Command>& commands, Vec2 entitySize, float footDepth,
               float pixelsPerMetre) {
    RectF drawn = RectF::around({}, entitySize);
    for (const DrawList::Command& command : commands) {
        if (const auto* sprite = std::get_if<Sprite>(&command)) {
            drawn = drawn.united(sprite->rect.bounds());
        }
    }
    const auto roundedUp = [&](float metres) {
        constexpr float slack = 0.01F; // pixels, so that a rounding error adds none
        return std::max(std::ceil(metres * pixelsPerMetre - slack), 1.0F) / pixelsPerMetre;
    };
    const float width = roundedUp(2 * std::max(-drawn.min.x, drawn.max.x));
    if (footDepth > 0) {
        return {{-width / 2, -footDepth},
                {width / 2, roundedUp(drawn.max.y + footDepth) - footDepth}};
    }
    return RectF::around({}, {width, roundedUp(2 * std::max(-drawn.min.y, drawn.max.y))});
}

} // namespace

std::optional<Portrait> portraitOf(const LevelObject& object, const Catalogue& catalogue,
                                   const DataFolders& data, float pixelsPerMetre) {
    const std::shared_ptr<const Level> studio = studioFor(object, catalogue);
    if (studio == nullptr) {
        return std::nullopt;
    }
    const PlatformerGameScene scene(studio, catalogue);
    const Vec2 entitySize = sizeOfSitter(scene);
    DrawList list;
    list.begin(studio->bounds, true);
    scene.draw(list, 1);
    if (const EditorHints& hints = catalogue.at(object.type()).editor;
        hints.isInvisible && !hints.picture.empty()) {
        list.add(Sprite{hints.picture, {{}, entitySize}});
    }
    std::vector<DrawList::Command> commands = list.commands();
    std::erase_if(commands, isMereAir);

    const RectF frame = frameFor(commands, entitySize, object.footDepth(), pixelsPerMetre);
    list.begin(frame, true);
    for (const DrawList::Command& command : commands) {
        list.add(command);
    }
    const Vec2 pixels{std::round(frame.size().x * pixelsPerMetre),
                      std::round(frame.size().y * pixelsPerMetre)};
    return Portrait{
        transparentPng(data, {static_cast<int>(pixels.x), static_cast<int>(pixels.y)}, list),
        pixels, entitySize};
}

} // namespace cogwick
