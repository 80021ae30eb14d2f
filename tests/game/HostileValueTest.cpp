// No value that a file can hold may reach one of Box2D's asserts, which would abort this test.

#include "cogwick/core/Random.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

/// Mostly the ends of the range, where the trouble is.
double extreme(const Range& range, Random& random) {
    const std::array choices{
        range.min, range.max, 0.0, 1e-4, 1.0, -1.0, double{random.between(-8, 8)}};
    return std::clamp(choices.at(random.below(choices.size())), range.min, range.max);
}

std::string valueFor(const FieldSpec& field, Random& random) {
    const auto pair = [&] {
        return fmt::format("[{}, {}]", extreme(field.range, random), extreme(field.range, random));
    };
    switch (field.kind) {
    case FieldKind::Flag:
        return random.chance(0.5F) ? "true" : "false";
    case FieldKind::Number:
        return fmt::to_string(extreme(field.range, random));
    case FieldKind::Integer:
    case FieldKind::Count:
        return fmt::to_string(std::lround(extreme(field.range, random)));
    case FieldKind::Point:
    case FieldKind::Size:
    case FieldKind::Vector:
        if (field.key == "limits") {
            const double low = extreme(field.range, random);
            return fmt::format("[{}, {}]", low, std::max(low, extreme(field.range, random)));
        }
        return pair();
    case FieldKind::Points: {
        std::string points;
        for (std::size_t left = random.below(6); left > 0; --left) {
            points += pair() + ",";
        }
        return "[" + points + "]";
    }
    case FieldKind::Choice:
    case FieldKind::Choices:
        return fmt::format(R"("{}")", field.choices[random.below(field.choices.size())]);
    case FieldKind::Reference:
        return field.key == "a" || field.key == "mount"         ? R"("crate")"
               : field.key == "target" && field.choices.empty() ? R"("gate")"
                                                                : R"("subject")";
    case FieldKind::Color:
        return R"("#ff880080")";
    case FieldKind::TileRows:
        return R"(["1 0 2x*3", "", "0 7d"])";
    case FieldKind::Image:
    case FieldKind::Text:
        break;
    }
    return R"("text")";
}

std::string fieldsFor(const std::vector<FieldSpec>& table, Random& random) {
    std::string fields;
    for (const FieldSpec& field : table) {
        if (field.key != "name" && (field.required || random.chance(0.5F))) {
            fields += fmt::format(R"("{}": {},)", field.key, valueFor(field, random));
        }
    }
    return fields;
}

TEST(HostileValues, WhateverLoadsAlsoStepsAndDraws) {
    Schemas schemas = Catalogue::builtIn().schemas();
    std::erase_if(schemas,
                  [](const EntitySchema* schema) { return schema->role == EntityRole::Prefab; });
    const char* asked = std::getenv("COGWICK_SEEDS");
    const std::size_t seeds = asked != nullptr ? std::stoul(asked) : 400;
    std::size_t loaded = 0;
    for (std::size_t seed = 0; seed < seeds; ++seed) {
        Random random(seed);
        std::string objects =
            fmt::format(R"({{"type": "Player", {}}},)",
                        fieldsFor(schemas.front()->fields, random)) +
            flatGround +
            R"({"type": "Box", "name": "crate", "position": [1, 1]}, {"type": "Door", "name": "gate", "position": [4, 1]},)";
        for (const char* name : {"subject", "second", ""}) {
            const EntitySchema& schema = *schemas[1 + random.below(schemas.size() - 1)];
            objects += fmt::format(R"({{"type": "{}", "name": "{}", {}}},)", schema.type, name,
                                   fieldsFor(schema.fields, random));
        }
        const std::string text = fmt::format(R"({{"scene": {{{}}}, "objects": [{}]}})",
                                             fieldsFor(sceneFields(), random), objects);
        const ReadResult result = readText(text);
        if (!result.level) {
            continue;
        }
        ++loaded;
        Playground game{result.level};
        for (int step = 0; step < 40; ++step) {
            game.keys.clear();
            game.hold(static_cast<Action>(random.below(actionNames.size())));
            game.step();
        }
        DrawList list;
        list.begin(RectF::around(game.position(), {26, 15}));
        game.scene.draw(list, 1);
        for (const auto& object : game.scene.objects()) {
            ASSERT_TRUE(isFinite(object->rect().center)) << text;
        }
    }
    EXPECT_GT(loaded, seeds / 2);
}

} // namespace
} // namespace cogwick
