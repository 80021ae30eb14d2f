#pragma once

#include "cogwick/core/Geometry.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cogwick {

inline constexpr double maxCoordinate = 5000; // m

enum class FieldKind : std::uint8_t {
    Flag,
    Number,
    Integer,
    Count,  ///< An integer that says how many parts to make.
    Point,  ///< A place in the world.
    Size,   ///< A width and a height.
    Vector, ///< Any other pair.
    Points,
    Text,
    Choice,
    Choices,   ///< Any number of the choices.
    Reference, ///< The name of another object.
    Image,     ///< A text: a path from the level's folder.
    Color,     ///< A text: #RRGGBB or #RRGGBBAA.
    TileRows,  ///< A list of texts. See docs/level-format.md.
};

using FieldValue =
    std::variant<bool, double, Vec2, std::string, std::vector<Vec2>, std::vector<std::string>>;

/// Inclusive. For a pair it bounds both numbers.
struct Range {
    double min = -maxCoordinate;
    double max = maxCoordinate;
};

/// What happens to a value when the prefab that holds it is turned or mirrored. Points follow by
/// their kind, and `angle` by its key.
enum class FieldFrame : std::uint8_t {
    None,
    World, ///< A direction in the world, such as a velocity. It turns and is mirrored.
    Own,   ///< An offset in the object's own frame. A mirror negates its x.
    Handed ///< A spin, or a range of angles. A mirror reverses it.
};

class LevelObject;
/// Finds an object of the level by its name. Null if there is none, or it is faulty.
using ObjectFinder = std::function<const LevelObject*(const std::string& name)>;

/// One row of a field table: all that anything knows about one key of a level.
struct FieldSpec {
    std::string_view key;
    FieldKind kind = FieldKind::Number;
    std::optional<FieldValue> fallback{}; ///< The default, if there is one.
    bool required = false;
    Range range{};
    /// For a Reference, the types that it may name, or any.
    std::vector<std::string_view> choices{};
    std::string_view help;
    FieldFrame frame = FieldFrame::None;
    bool takesList = false;   ///< A Reference that may be several. Read it with names().
    bool namesLayers = false; ///< Its choices may also be the level's own collision layers.
    /// For a Reference, why `owner` can't name that object. Empty if it can.
    std::string (*whyNot)(const LevelObject& owner, const LevelObject& named,
                          const ObjectFinder& find) = nullptr;
    bool takesFile = false; ///< A Color or a Choice that may instead be the path of a file.
    /// For a default that follows from the object's other fields, so that an editor can show it.
    FieldValue (*usual)(const LevelObject& object) = nullptr;
};

/// Why the table refuses a value of the right kind, if it does.
std::optional<std::string> refusal(const FieldSpec& spec, const FieldValue& value);

/// The values that a level gives for one table. A getter answers with the default where there is
/// no value, and throws std::logic_error where there is neither.
class FieldValues {
public:
    /// The table must outlive this.
    explicit FieldValues(const std::vector<FieldSpec>& table) : _table(&table) {}

    const std::vector<FieldSpec>& table() const { return *_table; }
    /// Null if the table has no such key.
    const FieldSpec* spec(std::string_view key) const;
    /// The value or the default; null if there is neither.
    const FieldValue* find(std::string_view key) const;
    bool has(std::string_view key) const { return find(key) != nullptr; }
    void set(std::string_view key, FieldValue value);
    /// Whether it has a value of its own, and not merely the default.
    bool isSet(std::string_view key) const;

    template <class T>
    const T& get(std::string_view key) const {
        return std::get<T>(at(key));
    }
    bool flag(std::string_view key) const { return get<bool>(key); }
    float number(std::string_view key) const { return static_cast<float>(get<double>(key)); }
    int integer(std::string_view key) const { return static_cast<int>(get<double>(key)); }
    Vec2 pair(std::string_view key) const { return get<Vec2>(key); }
    const std::string& text(std::string_view key) const { return get<std::string>(key); }
    const std::vector<Vec2>& points(std::string_view key) const {
        return get<std::vector<Vec2>>(key);
    }

    /// The one name or the list of them in a Reference. Empty if it has no value.
    std::span<const std::string> names(std::string_view key) const;

private:
    const FieldValue& at(std::string_view key) const;

    const std::vector<FieldSpec>* _table;
    std::vector<std::pair<const FieldSpec*, FieldValue>> _values;
};

} // namespace cogwick
