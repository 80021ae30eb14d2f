// Some committed files are made from the field tables. To bring them up to date, run the tests with
// COGWICK_UPDATE_DOCS=1.

#include "cogwick/game/CommonFields.h"
#include "level/Artwork.h"
#include "level/Route.h"
#include "support/Playground.h"
#include "support/Process.h"

#include <fmt/ranges.h>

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
    if (const auto* choices = std::get_if<std::vector<std::string>>(&value);
        choices != nullptr && !choices->empty()) {
        return fmt::to_string(fmt::join(*choices, ", "));
    }
    return std::holds_alternative<std::string>(value) ? std::get<std::string>(value) : "none";
}

std::string rowFor(const FieldSpec& field) {
    constexpr std::array kinds{"true or false", "number", "integer", "integer", "point",
                               "pair",          "pair",   "points",  "text",    "one of",
                               "any of",        "name",   "path",    "colour",  "texts"};
    std::string value = kinds.at(static_cast<std::size_t>(field.kind));
    if (field.kind == FieldKind::Choice || field.kind == FieldKind::Choices) {
        value += fmt::format(" {}", fmt::join(field.choices, ", "));
    } else if (field.takesList) {
        value += " or names";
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
        if (schema->role != EntityRole::Prefab) {
            takeGroup(rows, fields::table({}));
        }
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
    text += fmt::format("\n## Tilesets\n\nEach entry of `tilesets`.\n\n{}\n## Tile details\n\nEach "
                        "entry of `tiles`.\n\n{}",
                        tableFor(tilesetFields()), tableFor(tileFields()));
    text += fmt::format("\n## Route steps\n\n[routes.md](routes.md) explains them. A step may also "
                        "have an `until`.\n\n{}\n## Route conditions\n\n{}",
                        tableFor(routeStepFields()), tableFor(routeConditionFields()));
    return text;
}

TEST(Docs, WhatIsMadeFromTheFieldTablesIsCurrent) {
    for (const auto& [file, text] :
         {std::pair("/docs/entities.md", reference()),
          std::pair("/docs/level.schema.json", runCogwick({"schema"}).out),
          std::pair("/levels/tiled/objecttypes.xml", runCogwick({"schema", "--tiled"}).out)}) {
        const std::string path = COGWICK_SOURCE + std::string(file);
        if (std::getenv("COGWICK_UPDATE_DOCS") != nullptr) {
            std::ofstream(path) << text;
        }

        EXPECT_TRUE(readFile(path) == text) << file << " is out of date";
    }
}

TEST(Docs, TheTiledProjectAndItsTilesetAreCurrent) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    const fs::path made = folder.path("tiled");
    const fs::path shipped = COGWICK_SOURCE "/levels/tiled";
    ASSERT_EQ(runCogwick({"schema", "--tiled-project", made}).err, "");
    if (std::getenv("COGWICK_UPDATE_DOCS") != nullptr) {
        fs::remove_all(shipped / "entities");
        fs::copy(made, shipped, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }

    for (const char* name : {"cogwick.tiled-project", "entities.tsx"}) {
        EXPECT_TRUE(readFile(shipped / name) == readFile(made / name)) << name << " is out of date";
    }
    // Their pixels may differ with the version of SDL.
    for (const auto& picture : fs::directory_iterator(made / "entities")) {
        EXPECT_TRUE(exists(shipped / "entities" / picture.path().filename())) << picture;
    }
}

TEST(Schema, IsNamedAndSatisfiedByEveryShippedLevelAndCatchesASlip) {
    const ScratchFolder folder;
    const auto validate = [](std::vector<std::string> levels) {
        levels.insert(levels.begin(),
                      {"/usr/bin/python3", "-c",
                       "import json, jsonschema, sys\nfor level in sys.argv[2:]: "
                       "jsonschema.validate(json.load(open(level)), json.load(open(sys.argv[1])))",
                       COGWICK_SOURCE "/docs/level.schema.json"});
        return Process(levels).finish();
    };
    std::vector<std::string> levels{folder.path("converted.json")};
    runCogwick({"convert", COGWICK_SOURCE "/levels/tiled/starter.tmx", levels[0]});
    for (const auto& file : std::filesystem::directory_iterator(COGWICK_SOURCE "/levels")) {
        if (file.path().extension() == ".json") {
            EXPECT_THAT(readFile(levels.emplace_back(file.path())),
                        testing::HasSubstr(R"("$schema": "../docs/level.schema.json")"));
        }
    }

    EXPECT_EQ(validate(levels).err, "");
    EXPECT_THAT(validate({folder.write(
                             "slip.json",
                             R"({"objects": [{"type": "Box", "position": [0, 0], "radius": 1}]})")})
                    .err,
                testing::HasSubstr("'radius' was unexpected"));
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
