#pragma once

#include "cogwick/core/Geometry.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace cogwick {

struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;

    static constexpr Color rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
                static_cast<std::uint8_t>(hex)};
    }
    /// Scales the opacity by a factor, which is clamped to 0..1.
    Color faded(float opacity) const;
    /// Multiplies each channel, as a tint does.
    Color times(Color tint) const;
};

/// Filled outlines in world coordinates that never change, so the renderer can keep their pixels.
struct Painting {
    struct Coat {
        Color color;
        std::vector<Polygon> outlines;
    };

    RectF bounds;
    std::vector<Coat> coats; ///< From back to front.
};

/// An image that a level brings with it.
struct ImageFile {
    std::string path; ///< Empty if it can't be used, and then a placeholder is drawn.
    std::optional<Color> transparent{};
    std::uint64_t identity = 0; ///< Changes with the file, so a renderer can keep its pixels.
    /// Its content, if it isn't on the disk but came in a pack or a recording.
    std::shared_ptr<const std::string> bytes{};
};

/// A part of an ImageFile. The diagonal flip, which swaps x and y, comes first.
struct Cutout {
    enum Flip : std::uint8_t { FlipX = 1, FlipY = 2, FlipDiagonal = 4 };

    const ImageFile* file = nullptr; ///< Must outlive the list.
    /// Left, top, width and height in pixels; all zero for the whole.
    std::array<std::uint16_t, 4> area{};
    std::uint8_t flips = 0;
};

/// A painting on show.
struct Mural {
    std::shared_ptr<const Painting> painting;
    Color tint{};
    /// If this has a file, copies of it fill the painting's outlines in place of its colours. They
    /// are kept with the painting's pixels, so their place and size must not change.
    Cutout pattern{};
    Vec2 patternCorner{}; ///< The top left of one copy.
    Vec2 patternSize{};   ///< Zero keeps its proportions, and makes the shorter side 1.
};

/// How a picture's colours combine with those behind it.
enum class Blend : std::uint8_t { Normal, Add, Multiply, Screen };

/// An image from assets/, or else a cutout.
struct Sprite {
    std::string_view name; ///< Its path without ".svg". Must outlive the list: use a literal.
    RotatedRectF rect;
    Color tint{};
    Vec2 stretch{1, 1}; ///< Animates the size without rasterising again. A negative x mirrors.
    Cutout cutout{};    ///< With no file, its flips apply to the image from assets/.
    Blend blend = Blend::Normal; ///< Only for a cutout.
};

struct Line {
    Vec2 from;
    Vec2 to;
    float width = 0;
    Color color;
};

struct Triangle {
    std::array<Vec2, 3> corners;
    Color color;
};

/// A filled rectangle whose corners may be rounded.
struct Panel {
    RectF area;
    Color color;
    float cornerRadius = 0;
};

/// Plain UTF-8, never markup.
struct Text {
    enum class Align : std::uint8_t { Left, Center, Right };

    std::string text;
    Vec2 anchor; ///< Halfway up the text, at the side that `align` names.
    float size = 0;
    Color color{};
    Align align = Align::Left;
    float wrapWidth = 0; ///< Zero breaks only at newlines.
    /// In place of `text`, for one that outlives the list and so needs no copy.
    std::string_view lasting{};

    std::string_view words() const { return lasting.empty() ? text : lasting; }
};

/// One picture as plain commands, in the order in which they are painted.
class DrawList {
public:
    using Command = std::variant<Sprite, Line, Triangle, Panel, Text, Mural>;

    /// Empties the list for a picture of `view`, with y up. A flat one has no parallax.
    void begin(const RectF& view, bool flat = false) {
        _view = view;
        _flat = flat;
        _commands.clear();
    }
    /// A Sprite, a Line or any other kind of Command.
    template <class Kind = Command>
    void add(Kind command) {
        _commands.emplace_back(std::move(command));
    }

    /// Tints the commands from the one at `first` on.
    void tintFrom(std::size_t first, Color tint);

    /// What will be seen. Large objects use it to leave out the rest of themselves.
    const RectF& view() const { return _view; }
    bool ignoresParallax() const { return _flat; }
    const std::vector<Command>& commands() const { return _commands; }

private:
    RectF _view;
    bool _flat = false;
    std::vector<Command> _commands;
};

} // namespace cogwick
