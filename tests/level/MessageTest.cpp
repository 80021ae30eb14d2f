// What the readers say about the mistakes that people make.

#include "cogwick/replay/InputScript.h"
#include "core/PlainText.h"
#include "io/Encoding.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string saidOfObject(const std::string& object) {
    return problemsIn(readText(R"({"objects": [)" + playerAtOrigin + object + "]}"));
}

std::string saidOfRouteStep(const std::string& step) {
    return problemsIn(readText(R"({"objects": [)" + playerAtOrigin +
                               R"({"type": "Box", "name": "crate", "position": [3, 1]}],
                                   "route": [)" +
                               step + "]}"));
}

std::string saidOfScript(const std::string& line) {
    return InputScript::fromText(line, "a.txt").errors().at(0).cause;
}

TEST(SyntaxErrors, SayWhatTheWriterGotWrongAndWhere) {
    struct Case {
        const char* text;
        int column;
        const char* cause;
    };
    // clang-format off
    const std::vector<Case> cases{
        {R"([{"a": 1} {"a": 2}])", 11, "a comma is missing"},
        {R"({"a": 1 "b": 2})", 9, R"(a comma is missing before "b")"},
        {R"({"a": "x""b": 2})", 10, "a comma is missing"},
        {R"([1 2])", 4, "a comma is missing"},
        {R"({"a": 1; "b": 2})", 8, "write a comma instead"},
        {R"([1,, 2])", 4, "a comma too many"},
        {R"({"a": 1,,})", 8, "a comma too many"},
        {R"({"a" 1})", 6, R"(a colon is missing after the key "a")"},
        {R"({"a" = 1})", 6, "write : instead of ="},
        {R"({"a": , "b": 1})", 7, "a value is missing"},
        {R"({"a": "b": 1})", 7, R"(a value is missing before the key "b")"},
        {R"({“a”: 1})", 2, "the quotes are curly"},
        {R"({"é": ‘x’})", 7, "the quotes are curly"},
        {R"({"a": "x”, "b": 1})", 9, "the quotes are curly"},
        {R"({"a": "x”})", 9, "the quotes are curly"},
        {R"({'a': 1})", 2, "single quotes"},
        {R"({a: 1})", 2, R"(a key needs double quotes, as in "a")"},
        {R"({"a": 1, type: 1})", 10, R"(a key needs double quotes, as in "type")"},
        {R"({"a": Böx})", 7, R"(a text needs double quotes, as in "Böx")"},
        {R"({"a": "x, "b": 1})", 7, "the closing quote is missing"},
        {R"({"a: "x"})", 2, "the closing quote is missing"},
        {"{\"a\": \"x,\n\"b\": 1}", 7, "the closing quote is missing"},
        {R"({"a": "say "hi" now"})", 12, "a quote inside a text"},
        {R"({"a": "press "Z or X" now"})", 14, "a quote inside a text"},
        {"{\"a\": \"x\ty\"}", 9, "a tab"},
        {R"({"a": "C:\art\x.png"})", 10, "in a path write /"},
        {R"({"a": "C:\users"})", 10, "in a path write /"},
        {R"({"a": [1, 2)", 12, "a ] is missing, to close the [ at line 1, column 7"},
        {R"({"a": [1, 2})", 12, "the [ at line 1, column 7 must first be closed with ]"},
        {R"([{"a": 1, {"a": 2}])", 11, "the { at line 1, column 2 must first be closed with }"},
        {R"({"a": [1, 2, "b": 3})", 14, R"(the key "b" stands in a list)"},
        {R"([{"a": 1}}, 2])", 10, "one too many"},
        {R"({"a": 1},)", 9, "a comma too many"},
        {R"({"a": flase})", 7, "did you mean false?"},
        {R"({"a": 1, / one)", 10, "a comment starts with //"},
        {"{\"a\": \f1}", 7, "control character"},
        {R"({"a": 1}})", 9, "one too many"},
        {R"("a": 1})", 4, "the { that starts the file is missing"},
        {R"({"a": {1, 2}})", 8, "a list takes square brackets"},
        {R"x({"a": (1, 2)})x", 7, "a list takes square brackets"},
        {R"({"a": True})", 7, "write true"},
        {R"({"a": None})", 7, "write null"},
        {R"({"a": NaN})", 7, "must be finite"},
        {R"({"a": 1,5})", 8, "a decimal takes a point"},
        {R"({"a": 1, 5})", 8, "a pair takes square brackets"},
        {R"({"a": .5})", 7, "a digit before the point"},
        {R"({"a": -.5})", 7, "a digit before the point"},
        {R"({"a": 5.})", 7, "a digit after the point"},
        {R"({"a": +5})", 7, "the plus sign"},
        {R"({"a": 05})", 7, "the leading zero"},
        {R"({"a": 12px})", 7, R"("12px" is not a number)"},
        {R"({"a": 3 m})", 7, R"("3 m" is not a number)"},
        {R"({"a": −5})", 7, "a plain minus sign"},
        {"{\"a\":\u00A01}", 6, "no-break or invisible space"},
        {R"({"a": 1，"b": 2})", 8, "full-width"},
        {R"({"a": 1 # one)", 9, "a comment starts with //"},
        {R"({"a": 1 /* one})", 9, "never closed with */"},
        {"```json\n{}", 1, "code fence"},
    };
    // clang-format on
    for (const Case& mistake : cases) {
        EXPECT_THAT(problemsIn(readText(mistake.text)),
                    testing::AllOf(HasSubstr(fmt::format("a.json:1:{}: error: not valid JSON: ",
                                                         mistake.column)),
                                   HasSubstr(mistake.cause)))
            << mistake.text;
    }
}

TEST(SyntaxErrors, ThatAreStillJsonAreExplainedToo) {
    EXPECT_THAT(saidOfObject(R"({"type": "Coin", "position": [1,5, 2]})"),
                HasSubstr("a decimal takes a point"));
    EXPECT_THAT(saidOfObject(R"({"type": "Box", "position": [3, 1], "image": "art\tile.png"})"),
                HasSubstr("in a path write /"));
}

TEST(SyntaxErrors, NeverHoldHalfACharacterWhereverAFileIsDamaged) {
    const std::string whole = R"({"é": ["世界", -1.5e3, true, {"a\"à": null}], "objects": 7})";
    for (std::size_t at = 0; at < whole.size(); ++at) {
        for (const char* slip : {"", "“", "😀", "\"", "\\", ",", ":", "[", "]", "{", "}", "\n"}) {
            if (continuesCharacter(whole[at])) {
                continue;
            }
            for (const std::string& rest : {whole.substr(at), std::string()}) {
                const ReadResult result = readText(whole.substr(0, at) + slip + rest);

                ASSERT_FALSE(result.diagnostics.empty());
                // Anything but whole UTF-8 would be taken for Windows-1252, and changed.
                EXPECT_EQ(toUtf8(result.diagnostics[0].cause), result.diagnostics[0].cause);
            }
        }
    }
}

TEST(Suggestions, OfferATypeThatIsCloseOrMeansTheSameAndElseListThem) {
    const auto saidOfType = [](const std::string& type) {
        return saidOfObject(R"({"type": ")" + type + "\"}");
    };
    for (const auto& [written, meant] :
         std::map<std::string, std::string>{{"Crate", "Box"},
                                            {"crates", "Box"},
                                            {"Wall", "Block"},
                                            {"Button", "Switch"},
                                            {"see-saw", "SeeSaw"},
                                            {"MovingPlatform", "Platform"},
                                            {"moving_platform", "Platform"},
                                            {"Spike", "Spikes"},
                                            {"Convayer", "Conveyor"},
                                            {"Ladedr", "Ladder"},
                                            {"Enemy", R"(Slime" or "Moth)"}}) {
        EXPECT_THAT(saidOfType(written), EndsWith("; did you mean \"" + meant + "\"?\n"));
    }
    for (const char* stranger : {"Smoke", "Lava", "Fox", "Bear", "Dragon", ""}) {
        EXPECT_THAT(saidOfType(stranger), HasSubstr("; the choices are Player, Terrain, "));
    }
}

TEST(Suggestions, OfferOnlyKeysThatTheObjectHas) {
    const auto saidOfKey = [](const std::string& type, const std::string& key) {
        return saidOfObject(
            fmt::format(R"({{"type": "{}", "position": [3, 1], "{}": 1}})", type, key));
    };
    for (const auto& [written, meant] :
         std::map<std::string, std::string>{{"rotation", "angle"},
                                            {"x", "position"},
                                            {"pos", "position"},
                                            {"width", "size"},
                                            {"color", "tint"},
                                            {"fixed_rotation", "fixedRotation"}}) {
        EXPECT_THAT(saidOfKey("Box", written), HasSubstr("; did you mean \"" + meant + "\"?"));
    }
    EXPECT_THAT(saidOfKey("Sign", "message"), HasSubstr(R"(did you mean "text"?)"));
    EXPECT_THAT(saidOfKey("Coin", "rotation"), HasSubstr("; the keys are type, "));
}

TEST(Suggestions, CoverChoicesRoutesNamesAndScripts) {
    EXPECT_THAT(problemsIn(readText(R"({"scene": {"theme": "forest"}})")),
                HasSubstr(R"("forest"; the choices are meadow, works, tower)"));
    EXPECT_THAT(saidOfObject(R"({"type": "Box", "position": [3, 1], "material": "steel"})"),
                HasSubstr(R"(did you mean "metal"?)"));
    EXPECT_THAT(saidOfRouteStep(R"({"do": "walk", "x": 3})"), HasSubstr(R"(did you mean "go"?)"));
    EXPECT_THAT(saidOfRouteStep(R"({"do": "teleport"})"), HasSubstr("the choices are go, jump"));
    EXPECT_THAT(saidOfRouteStep(R"({"do": "wait", "seconds": 2})"),
                HasSubstr(R"(such as "until": {"seconds": 2})"));
    EXPECT_THAT(saidOfRouteStep(R"({"do": "go", "of": "Crate"})"),
                HasSubstr(R"(did you mean "crate"?)"));
    EXPECT_THAT(saidOfRouteStep(R"({"do": "go", "of": "gate"})"),
                HasSubstr(R"("gate"; the names are "crate")"));
    EXPECT_EQ(saidOfScript("5 shoot"), R"(unknown action "shoot"; did you mean "fire"?)");
    EXPECT_EQ(saidOfScript("5 rihgt"), R"(unknown action "rihgt"; did you mean "right"?)");
    EXPECT_THAT(saidOfScript("5\u00A0voilà"), HasSubstr(R"("voilà"; the actions are left, right)"));
}

} // namespace
} // namespace cogwick
