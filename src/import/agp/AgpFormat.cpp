#include "import/agp/AgpFormat.h"

#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr double jumpHeight = 4.7;       // m: what these levels were laid out for
constexpr double terrainThickness = 0.5; // m
constexpr float gearSpeed = -0.5F;       // rad/s
constexpr double gearTeeth = 12;
constexpr float discRadiusPerWidth = 0.45F;
constexpr Vec2 toothPerSize{0.11F, 0.05F};
constexpr RectF defaultSceneRect{{0, 0}, {96, 13}};
constexpr Vec2 defaultView{24, 13};

/// What AGP calls a kind of object, and the entity type that it becomes.
struct Category {
    std::string_view name;
    std::string_view type;
};
constexpr std::array<Category, 7> knownCategories{{{"Player", "Player"},
                                                   {"Slime", "Slime"},
                                                   {"Terrain", "Terrain"},
                                                   {"Static", "Block"},
                                                   {"Box", "Box"},
                                                   {"Renderable", "Scenery"},
                                                   {"Gear", "Gear"}}};

/// Null if there is none.
const Category* categoryNamed(std::string_view name) {
    const auto found = std::ranges::find_if(
        knownCategories, [&](const Category& category) { return sameWord(category.name, name); });
    return found != knownCategories.end() ? &*found : nullptr;
}

/// Ignores keys that it doesn't know: they describe art that we don't have.
class AgpReader {
public:
    explicit AgpReader(LevelBuilder& builder)
        : _builder(builder), _problems(builder.problems()), _read(_problems) {}

    void readLevel(const JsonValue& root) {
        _builder.level().scene.set("view", defaultView);
        if (const auto scene = root.member("scene");
            scene && _read.expect(*scene, JsonKind::Object)) {
            readScene(*scene);
        }
        const auto categories = _read.required(root, "categories");
        const auto objects = _read.required(root, "objects");
        if (!categories || !objects || !_read.expect(*categories, JsonKind::List)) {
            return;
        }
        categories->forEachElement([&](const JsonValue& name) {
            _categories.push_back(name.kind() == JsonKind::Text ? name.text() : "");
        });
        if (isOfAnotherGame(*objects)) {
            _problems.error(categories->place(),
                            "this is a level of another AGP game, with y down or other categories; "
                            "only those of the Box2D platformer can be played");
            return;
        }
        _builder.readObjects(*objects, [this](const JsonValue& entry) { readObject(entry); });

        // Objects may reach beyond the scene's rectangle, and the bottom must not kill on them.
        constexpr float roomToFall = 2; // m
        _builder.level().bounds = _sceneRect.united(_builder.extent());
        _builder.level().bounds.min.y -= roomToFall;
    }

private:
    /// The course has several games, and they share one editor and one format.
    bool isOfAnotherGame(const JsonValue& objects) const {
        const auto isPlayer = [](std::string_view name) { return sameWord(name, "Player"); };
        const auto isUnknown = [](std::string_view name) { return categoryNamed(name) == nullptr; };
        bool hasYDown = false;
        if (objects.kind() == JsonKind::List) {
            objects.forEachElement([&](const JsonValue& entry) {
                const std::optional<JsonValue> rect = entry.member("rect");
                const std::optional<JsonValue> yUp = rect ? rect->member("yUp") : std::nullopt;
                hasYDown = hasYDown || (yUp && yUp->kind() == JsonKind::Flag && yUp->number() == 0);
            });
        }
        const bool hasPlayer = std::ranges::any_of(_categories, isPlayer);
        const bool hasOthers = std::ranges::any_of(_categories, isUnknown);
        return (hasOthers && (hasYDown || !hasPlayer)) || (hasYDown && !hasPlayer);
    }

    /// Zero after an error.
    float coordinate(const JsonValue& object, std::string_view key) {
        const std::optional<JsonValue> value = _read.required(object, key);
        const std::optional<FieldValue> number = value ? _read.field(*value, {}) : std::nullopt;
        return number ? static_cast<float>(std::get<double>(*number)) : 0;
    }

    RotatedRectF readRect(const JsonValue& value, bool rotated) {
        if (!_read.expect(value, JsonKind::Object)) {
            return {};
        }
        const Vec2 size{coordinate(value, "width"), coordinate(value, "height")};
        if (!rotated) {
            return {Vec2{coordinate(value, "x"), coordinate(value, "y")} + size / 2, size};
        }
        const float degrees = value.member("angle") ? coordinate(value, "angle") : 0;
        return {{coordinate(value, "cx"), coordinate(value, "cy")}, size, toRadians(degrees)};
    }

    /// Sets a field that we worked out from `source`, subject to the table's range.
    void put(FieldValues& values, std::string_view key, FieldValue value, const JsonValue& source) {
        if (const auto cause = refusal(*values.spec(key), value)) {
            _problems.error(source.place(), fmt::format("{}: {}", key, *cause));
        } else {
            values.set(key, std::move(value));
        }
    }

    void copy(FieldValues& values, std::string_view key, const JsonValue& source) {
        if (auto value = _read.field(source, *values.spec(key))) {
            values.set(key, std::move(*value));
        }
    }

    void readScene(const JsonValue& scene) {
        FieldValues& settings = _builder.level().scene;
        if (const auto dt = scene.member("dt")) {
            copy(settings, "dt", *dt);
        }
        if (const auto view = scene.member("view")) {
            put(settings, "view", readRect(*view, false).size, *view);
        }
        if (const auto rect = scene.member("rect")) {
            _sceneRect = readRect(*rect, false).bounds();
        }
    }

    const Category* readCategory(const JsonValue& entry) {
        const std::optional<JsonValue> value = _read.required(entry, "category");
        const std::optional<double> index = value ? _read.number(*value) : std::nullopt;
        if (!index) {
            return nullptr;
        }
        if (*index < 0 || *index >= static_cast<double>(_categories.size()) ||
            *index != std::floor(*index)) {
            _problems.error(value->place(),
                            fmt::format("must be an index into the {} categories, found {}",
                                        _categories.size(), *index));
            return nullptr;
        }
        const std::string_view name = _categories[static_cast<std::size_t>(*index)];
        const Category* category = categoryNamed(name);
        if (category == nullptr) {
            _problems.error(value->place(), fmt::format("unknown category {}", inQuotes(name)));
        }
        return category;
    }

    void readObject(const JsonValue& entry) {
        const Category* category =
            _read.expect(entry, JsonKind::Object) ? readCategory(entry) : nullptr;
        if (category == nullptr) {
            return;
        }
        const std::size_t errorsBefore = _problems.errorCount();
        const std::optional<JsonValue> line = entry.member("multiline");
        const std::optional<JsonValue> rotated = entry.member("rotRect");
        const std::optional<JsonValue> rectValue = rotated ? rotated : entry.member("rect");
        // Solid ground is a line or a rectangle by its geometry, whichever category it is in.
        const bool isGround = category->type == "Terrain" || category->type == "Block";
        LevelObject object(_builder.schema(!isGround ? category->type
                                           : line    ? "Terrain"
                                                     : "Block"));

        if (isGround && line) {
            copy(object, "points", *line);
            object.set("thickness", terrainThickness);
        } else if (!rectValue) {
            _problems.error(entry.place(),
                            fmt::format("a {} needs a \"rect\" or a \"rotRect\"{}", category->name,
                                        isGround ? " or a \"multiline\"" : ""));
        } else if (const RotatedRectF rect = readRect(*rectValue, rotated.has_value());
                   _problems.errorCount() == errorsBefore) {
            place(object, rect, *rectValue);
        }
        readLabels(entry, object);
        _builder.add(std::move(object), _problems.errorCount() == errorsBefore, entry.place(),
                     [&](std::string_view /*key*/) { return line.value_or(entry).place(); });
    }

    void place(LevelObject& object, const RotatedRectF& rect, const JsonValue& source) {
        put(object, "position", rect.center, source);
        if (object.spec("angle") != nullptr) {
            object.set("angle", double{toDegrees(rect.angle)});
        }
        if (object.spec("size") != nullptr && object.type() != "Slime") { // AGP's have one size.
            put(object, "size", rect.size, source);
        }
        if (object.type() == "Player") {
            object.set("jumpHeight", jumpHeight);
        } else if (object.type() == "Gear") {
            put(object, "radius", double{discRadiusPerWidth * rect.size.x}, source);
            put(object, "toothSize", scaled(toothPerSize, rect.size), source);
            object.set("teeth", gearTeeth);
            object.set("speed", double{toDegrees(gearSpeed)});
        }
    }

    void readLabels(const JsonValue& entry, LevelObject& object) {
        if (const auto name = entry.member("name")) {
            if (name->kind() == JsonKind::Text && _builder.hasName(std::string(name->text()))) {
                _problems.warning(name->place(),
                                  fmt::format("{} is taken, so this object goes without a name",
                                              inQuotes(name->text())));
            } else {
                copy(object, "name", *name);
            }
        }
        // In AGP everything is in layer 0 by default, whereas our types spread over the layers from
        // -10 to 20. So any other layer is moved out beyond those.
        constexpr double spread = 20;
        if (const auto layer = entry.member("layer")) {
            if (const double given = _read.number(*layer).value_or(0); given != 0) {
                put(object, "layer", given + std::copysign(spread, given), *layer);
            }
        }
    }

    LevelBuilder& _builder;
    Problems& _problems;
    ValueReader _read;
    std::vector<std::string_view> _categories;
    RectF _sceneRect = defaultSceneRect;
};

} // namespace

bool isAgpLevel(const JsonValue& root) {
    return !root.member("format") && (root.member("categories") || root.member("core_version"));
}

void readAgpLevel(const JsonValue& root, LevelBuilder& builder) {
    AgpReader(builder).readLevel(root);
}

} // namespace cogwick
