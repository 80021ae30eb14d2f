#include "io/Encoding.h"

#include "support/Process.h"

#include <gmock/gmock.h>

namespace cogwick {
namespace {

std::string savedAs(const std::string& encoding, const std::string& text) {
    const ScratchFolder folder;
    return Process({"iconv", "-f", "UTF-8", "-t", encoding, folder.write("text", text)})
        .finish()
        .out;
}

TEST(Encoding, EveryWideFormIsReadWithOrWithoutAMark) {
    const std::string text = "{Café 灯 🔥}\n";
    for (const std::string encoding : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        EXPECT_EQ(toUtf8(savedAs(encoding, text)), text) << encoding;
        EXPECT_EQ(toUtf8(savedAs(encoding, "\uFEFF" + text)), text) << encoding;
    }
}

TEST(Encoding, Windows1252KeepsTheLettersThatLatin1Lacks) {
    const std::string text = "{€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ ¡éÿ}";

    EXPECT_EQ(toUtf8(savedAs("WINDOWS-1252", text)), text);
}

TEST(Encoding, WideTextEndsWhereItIsDamaged) {
    using namespace std::string_literals;
    EXPECT_EQ(toUtf8("a\0b\0c"s), "ab\uFFFD") << "cut short";
    EXPECT_EQ(toUtf8("a\0b\0\0\xD8z\0"s), "ab\uFFFD") << "half of a pair";
}

} // namespace
} // namespace cogwick
