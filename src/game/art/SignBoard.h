#pragma once

#include "cogwick/core/RenderableObject.h"

#include <span>

namespace cogwick {

/// Lays out and draws a Sign's board, for one frame. From the top down it has a page of text, a row
/// of keys, and if there are several pages a footer that says how to turn them.
class SignBoard {
public:
    static constexpr float widestText = 6; // m

    /// `foot` is the middle of its lower edge. The other arguments must outlive it.
    SignBoard(const CaptionContext& context, std::span<const std::string> pages,
              std::span<const std::string> controls, Vec2 foot);

    /// It fits the largest page, so that it keeps its size as they turn.
    const RectF& area() const { return _area; }
    /// The footer's key is dim unless `canTurn`.
    void draw(DrawList& list, std::size_t page, bool canTurn, float opacity) const;

private:
    Vec2 sizeOfKey(std::string_view control) const;
    float keysWidth() const;
    float footerWidth() const;
    float footerHeight() const;
    void drawKeys(DrawList& list, float opacity) const;
    void drawFooter(DrawList& list, std::size_t page, bool canTurn, float opacity) const;

    const CaptionContext& _context;
    std::span<const std::string> _pages;
    std::span<const std::string> _controls;
    Vec2 _foot;
    Vec2 _textSize;
    RectF _area;
};

} // namespace cogwick
