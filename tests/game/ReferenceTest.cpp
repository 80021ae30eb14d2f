// docs/entities.md is made from the field tables. To bring it up to date, run the tests with
// COGWICK_UPDATE_DOCS=1.

#include "cogwick/game/CommonFields.h"
#include "level/Route.h"
#include "support/Playground.h"
#include "support/Process.h"

#include <fstream>

namespace cogwick {
namespace {

std::string spelled(const FieldValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return fmt::to_string(*flag);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return fmt::format("{:g}", *number);
    }
    if (const auto* pair = std::get_if<Vec2>(&value)) {
        return fmt::format("[{:g}, {:g}]", pair->x, pair->y);
    }
    return std::holds_alternative<std::string>(value) ? std::get<std::string>(value) : "none";
}

std::string rowFor(const FieldSpec& field) {
    constexpr std::array kinds{"true or false", "number", "integer", "integer", "point",  "pair",
                               "pair",          "points", "text",    "one of",  "any of", "name"};
    std::string value = kinds.at(static_cast<std::size_t>(field.kind));
    if (field.kind == FieldKind::Choice || field.kind == FieldKind::Choices) {
        value += fmt::format(" {}", fmt::join(field.choices, ", "));
    } else if (field.range.min != Range{}.min) {
        value += fmt::format(", {:g} to {:g}", field.range.min, field.range.max);
    }
    const std::string fallback = field.fallback ? spelled(*field.fallback) : "";
    return fmt::format("| `{}` | {} | {} | {} |\n", field.key, value,
                       field.required ? "required" : fallback, field.help);
}

std::string tableFor(const fields::Rows& rows) {
    std::string table = "| field | value | default | meaning |\n|---|---|---|---|\n";
    for (const FieldSpec& field : rows) {
        table += rowFor(field);
    }
    return table;
}

/// Takes a shared group out of `rows` if all of it is there.
bool takeGroup(fields::Rows& rows, const fields::Rows& group) {
    const auto isInGroup = [&](const FieldSpec& field) {
        return std::ranges::count(group, field.key, &FieldSpec::key) > 0;
    };
    return std::ranges::count_if(rows, isInGroup) == std::ssize(group) &&
           std::erase_if(rows, isInGroup) > 0;
}

std::string reference() {
    fields::Rows solid = fields::solid(Substance::Stone);
    solid.front().fallback = std::string("by type");
    std::string text = fmt::format(
        "# Entities and their fields\n\nMade from the field tables in `src/game/`; a test keeps it "
        "current. "
        "[level-format.md](level-format.md) has the rest of the format.\n\n"
        "## scene\n\n{}\n## Every entity\n\n{}\n## Solid fields\n\n{}\n## Loose fields\n\n{}",
        tableFor(sceneFields()), tableFor(fields::table({})), tableFor(solid),
        tableFor(fields::loose()));
    for (const EntitySchema* schema : Catalogue::builtIn().schemas()) {
        const LevelObject defaults(*schema);
        fields::Rows rows = schema->fields;
        takeGroup(rows, fields::table({}));
        std::string groups =
            takeGroup(rows, solid)
                ? fmt::format(" Takes the [solid fields](#solid-fields), and is {} by default.",
                              defaults.text("material"))
                : "";
        groups +=
            takeGroup(rows, fields::loose()) ? " Takes the [loose fields](#loose-fields)." : "";
        text += fmt::format("\n## {}\n\n{}{}\n\n{}", schema->type, schema->help, groups,
                            tableFor(rows));
    }
    text += fmt::format("\n## Route steps\n\n[routes.md](routes.md) explains them. A step may also "
                        "have an `until`.\n\n{}\n## Route conditions\n\n{}",
                        tableFor(routeStepFields()), tableFor(routeConditionFields()));
    return text;
}

TEST(Docs, TheEntityReferenceIsCurrent) {
    const char* path = COGWICK_SOURCE "/docs/entities.md";
    if (std::getenv("COGWICK_UPDATE_DOCS") != nullptr) {
        std::ofstream(path) << reference();
    }

    EXPECT_EQ(readFile(path), reference());
}

TEST(Catalogue, EveryDefaultIsWithinItsOwnRange) {
    for (const EntitySchema* schema : Catalogue::builtIn().schemas()) {
        for (const FieldSpec& field : schema->fields) {
            EXPECT_EQ(field.fallback ? refusal(field, *field.fallback) : std::nullopt, std::nullopt)
                << schema->type << '.' << field.key;
            EXPECT_EQ(std::ranges::count(schema->fields, field.key, &FieldSpec::key), 1)
                << schema->type << '.' << field.key;
        }
    }
}

} // namespace
} // namespace cogwick
