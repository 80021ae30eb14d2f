#include "tools/editor/Samples.h"

#include "level/Instance.h"
#include "tools/editor/Edits.h"
#include "tools/editor/Preview.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

/// Any value of the right kind, for a field that has no default.
FieldValue placeholderFor(const FieldSpec& field) {
    if (const std::optional<FieldValue> place = edits::placeFor(field, {})) {
        return *place;
    }
    const double one = std::clamp(1.0, field.range.min, field.range.max);
    using enum FieldKind;
    switch (field.kind) {
    case Flag:
        return false;
    case Number:
    case Integer:
    case Count:
        return one;
    case Size:
    case Vector:
        return Vec2{1, 1} * static_cast<float>(one);
    case Choices:
    case TileRows:
        return std::vector<std::string>();
    default:
        return std::string(field.kind == Choice && !field.choices.empty() ? field.choices.front()
                                                                          : "");
    }
}

LevelObject plainObjectOf(const EntitySchema& schema) {
    LevelObject object(schema);
    for (const FieldSpec& field : schema.fields) {
        if (field.required || edits::placeFor(field, {})) {
            object.set(field.key, placeholderFor(field));
        }
    }
    return object;
}

std::shared_ptr<const Level> emptyLevel(const Catalogue& catalogue) {
    auto level = std::make_shared<Level>();
    level->objects.push_back(plainObjectOf(catalogue.player()->schema));
    return level;
}

} // namespace

LevelObject objectFor(const PaletteItem& item) {
    LevelObject object = plainObjectOf(*item.schema);
    for (const auto& [key, value] : item.given.items()) {
        object.set(key, value.get<std::string>());
    }
    return object;
}

Samples::Samples(const Catalogue& catalogue, const LevelDocument& document, std::string fileName)
    : _document(document), _fileName(std::move(fileName)),
      _scene(emptyLevel(catalogue), catalogue) {}

void Samples::forgetChangedPrefabs() {
    const std::shared_ptr<const Json> before = std::exchange(_head, _document.state().head);
    if (before && before != _head && prefabsOf(*before) != prefabsOf(*_head)) {
        _prefabs.clear();
        _parts.clear();
    }
}

const std::vector<LevelObject>& Samples::partsOf(const Json& instance) {
    forgetChangedPrefabs();
    const auto textOf = [&](const char* key) {
        const Json* value = memberOf(instance, key);
        return value != nullptr ? toTidyText(*value) : "";
    };
    const auto [known, isNew] = _parts.try_emplace(textOf("prefab") + textOf("overrides"));
    if (isNew) {
        known->second = partsOfInstance(*_head, instance, _fileName, _document.schemas());
    }
    return known->second;
}

const Samples::Sample& Samples::of(const PaletteItem& item) {
    if (!item.isPrefab()) {
        return of(objectFor(item));
    }
    forgetChangedPrefabs();
    const std::string name = item.given.value("prefab", "");
    const auto [known, isNew] = _prefabs.try_emplace(name);
    if (isNew) {
        Json level = *_head;
        setMember(level, "route", nullptr);
        if (item.definition && prefabIn(level, name) == nullptr) {
            setMember(level, "prefabs", {{name, *item.definition}});
        }
        // As loose parts, so that one whose link leads outside is left out alone.
        const Json instance{{"type", item.schema->type}, {"prefab", name}};
        for (const LevelObject& part :
             partsOfInstance(level, instance, _fileName, _document.schemas())) {
            level["objects"].push_back(toJson(part));
        }
        const Preview preview(level, _fileName, _scene.catalogue());
        known->second.level = preview.shown;
        known->second.picture.begin(RectF::around({}, {200, 200}), true);
        if (preview.scene) {
            preview.scene->draw(known->second.picture, 1);
        }
    }
    return known->second;
}

const Samples::Sample& Samples::of(const LevelObject& object) {
    const std::string* sprite = std::get_if<std::string>(object.find("sprite"));
    const auto [known, isNew] =
        _known.try_emplace({&object.schema(), sprite != nullptr ? *sprite : ""});
    if (isNew) {
        LevelObject& plain = _made.emplace_back(plainObjectOf(object.schema()));
        if (sprite != nullptr) {
            plain.set("sprite", *sprite);
        }
        known->second = make(plain);
    }
    return known->second;
}

Samples::Sample Samples::make(const LevelObject& object) {
    constexpr Vec2 room{40, 40}; // m
    const std::size_t firstPart = _scene.objects().size();
    Sample sample{.size = {1, 1}};
    try {
        sample.size = _scene.add(object).rect().size;
    } catch (const std::exception&) {
        return sample; // It refused a placeholder. A real one may still be made.
    }
    sample.picture.begin(RectF::around({}, room), true);
    for (const auto& part : std::span(_scene.objects()).subspan(firstPart)) {
        part->drawAs(sample.picture, part->rect(), false);
    }
    return sample;
}

} // namespace cogwick
