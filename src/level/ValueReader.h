#pragma once

#include "cogwick/level/Level.h"
#include "io/JsonDocument.h"

#include <map>
#include <span>

namespace cogwick {

/// An object's members, under the known spelling of their keys.
using Members = std::map<std::string_view, JsonValue>;

/// Reads JSON values as people write them. Where it returns nothing, it has reported why.
class ValueReader {
public:
    /// With `schemas`, it can suggest a type of entity for another word that means it.
    explicit ValueReader(Problems& problems, Schemas schemas = {})
        : _problems(problems), _schemas(std::move(schemas)) {}

    bool expect(const JsonValue& value, JsonKind kind);
    std::optional<double> number(const JsonValue& value);
    std::optional<bool> flag(const JsonValue& value);
    std::optional<std::string> text(const JsonValue& value);
    std::optional<Vec2> pair(const JsonValue& value);
    /// One of `choices` in any letter case. `noun` says what they are.
    std::optional<std::string> choice(const JsonValue& value,
                                      std::span<const std::string_view> choices,
                                      std::string_view noun);
    /// A value of the field's kind, within its range.
    std::optional<FieldValue> field(const JsonValue& value, const FieldSpec& spec);

    /// Fills `values` from an object that may also hold `otherKeys`, and returns its members.
    std::optional<Members> fields(const JsonValue& object, FieldValues& values,
                                  std::vector<std::string_view> otherKeys = {});

    /// Warns of unknown and repeated keys.
    std::optional<Members> members(const JsonValue& value, std::span<const std::string_view> known);
    /// Null if `object`, whose members these are, lacks the key.
    const JsonValue* required(const Members& members, std::string_view key,
                              const JsonValue& object);

    /// The same for one member, where the other keys don't matter.
    std::optional<JsonValue> required(const JsonValue& object, std::string_view key);

private:
    void missing(const JsonValue& object, std::string_view key);
    std::nullopt_t mismatch(const JsonValue& value, std::string_view expected,
                            std::string_view advice = "");
    std::optional<FieldValue> points(const JsonValue& value, const FieldSpec& spec);
    std::optional<FieldValue> choices(const JsonValue& value, const FieldSpec& spec);
    std::optional<std::string> choice(const JsonValue& value, const FieldSpec& spec);
    std::optional<FieldValue> names(const JsonValue& list);
    std::optional<FieldValue> tileRows(const JsonValue& value);
    std::optional<FieldValue> unchecked(const JsonValue& value, const FieldSpec& spec);

    Problems& _problems;
    Schemas _schemas;
};

/// Null if there is no such member.
const JsonValue* find(const Members& members, std::string_view key);

/// Saturates, because converting a double beyond a float's range is undefined.
float toFloat(double number);

} // namespace cogwick
