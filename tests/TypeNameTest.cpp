// Code that goes by a type's name would take a program's own type of that name for ours, and would
// be one more place to edit for a new entity.

#include "cogwick/game/Catalogue.h"
#include "support/Process.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <sstream>

namespace cogwick {
namespace {

/// The line without the ways in which a type may be named.
std::string withoutFairUses(std::string line, const std::string& quotedName) {
    for (const std::string& fair : {
             "type() const override { return " + quotedName, // A class says what it is.
             ".type = " + quotedName,                        // So does a schema.
             ".choices = {" + quotedName,                    // What a field may refer to.
             "{\"type\": " + quotedName,                     // The text of a level.
         }) {
        if (const std::size_t at = line.find(fair); at != std::string::npos) {
            line.erase(at, fair.size());
        }
    }
    return line;
}

bool namesAType(const std::string& line) {
    const std::string code = line.substr(0, line.find("//"));
    const bool listsChoices = code.find("fields::choice(") != std::string::npos;
    return !listsChoices && code.find('"') != std::string::npos &&
           std::ranges::any_of(Catalogue::builtIn().types(), [&](const EntityType* type) {
               const std::string quotedName = '"' + std::string(type->schema.type) + '"';
               return withoutFairUses(code, quotedName).find(quotedName) != std::string::npos;
           });
}

TEST(TypeNames, AreComparedOnlyByTheImporters) {
    int checked = 0;
    for (const std::string root : {COGWICK_SOURCE "/src", COGWICK_SOURCE "/include/cogwick"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
            const std::string layer = *entry.path().lexically_relative(root).begin();
            // Some collision categories are named as types are.
            if (!entry.is_regular_file() || layer == "import" ||
                entry.path().filename() == "CollisionCategory.h") {
                continue;
            }
            const bool mayKnowTheBuiltIns = layer == "game" || entry.path().filename() == "App.h";
            std::istringstream lines(readFile(entry));
            for (std::string line; std::getline(lines, line); ++checked) {
                EXPECT_FALSE(namesAType(line)) << entry.path() << ": " << line;
                EXPECT_TRUE(mayKnowTheBuiltIns || line.find("builtIn()") == std::string::npos)
                    << entry.path() << ": " << line;
            }
        }
    }
    EXPECT_GT(checked, 10'000);
    EXPECT_TRUE(namesAType(R"(if (object.type() == "Coin") {)"));
    EXPECT_TRUE(namesAType(R"(count(level.objects, "Goal", &LevelObject::type))"));
    EXPECT_TRUE(namesAType(R"(catalogue.at("Block"))"));
}

} // namespace
} // namespace cogwick
