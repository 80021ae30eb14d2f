#include "ui/widgets/Questions.h"

#include "core/PlainText.h"
#include "view/Style.h"

#include <utility>

namespace cogwick {

Question::Question(Shell& shell, const std::string& title, std::string words,
                   std::vector<Item> answers)
    : Menu(shell),
      _words(std::move(words)), _page{printable(shortened(title, 24)), std::move(answers), 14,
                                      _words.empty() ? 0 : 1.8F} {
    for (Item& answer : _page.items) {
        answer.choose = [&shell, act = answer.choose] {
            shell.closeDialog();
            if (act) {
                act();
            }
        };
    }
}

void Question::drawHead(DrawList& list, Renderer& /*renderer*/, const RectF& area) {
    list.add(
        Text{_words, area.center(), 0.38F, style::ink, Text::Align::Center, area.size().x - 1});
}

NameEntry::NameEntry(Shell& shell, std::string title, std::string offered, Use use)
    : Menu(shell), _title(std::move(title)), _name(std::move(offered)), _use(std::move(use)) {
    setTextInput(true);
}

NameEntry::~NameEntry() {
    setTextInput(false);
}

Menu::Page NameEntry::page() {
    const auto accept = [this] {
        if (!trimmed(_name).empty()) {
            shell().closeDialog();
            _use(std::string(trimmed(_name)));
        }
    };
    return {_title, {{"OK", accept}, {"Cancel", [this] { shell().closeDialog(); }}}, 16, 1.5F};
}

bool NameEntry::intercept(const SDL_Event& event) {
    constexpr std::size_t longest = 40; // characters
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if ((event.type == SDL_TEXTINPUT || key == SDLK_BACKSPACE) &&
        std::exchange(_isUntouched, false)) {
        _name.clear();
    }
    if (event.type == SDL_TEXTINPUT && characterCount(_name) < longest) {
        _name += event.text.text;
    }
    for (bool erases = key == SDLK_BACKSPACE; erases && !_name.empty(); _name.pop_back()) {
        erases = continuesCharacter(_name.back());
    }
    _isUntouched = _isUntouched && key != SDLK_RIGHT && key != SDLK_END;
    // Other keys type, though they may be bound to a direction.
    constexpr std::array forTheMenu{SDLK_RETURN, SDLK_KP_ENTER, SDLK_ESCAPE, SDLK_UP, SDLK_DOWN};
    return event.type == SDL_KEYDOWN && std::ranges::count(forTheMenu, key) == 0;
}

void NameEntry::drawHead(DrawList& list, Renderer& renderer, const RectF& area) {
    const Vec2 middle = area.center() + Vec2{0, 0.15F};
    const Text text{printable(shortened(_name, 160)), middle, 0.55F, style::ink,
                    Text::Align::Center};
    const float width = _name.empty() ? 0 : renderer.measure(text, list.view()).x;
    list.add(Panel{RectF::around(middle, {area.size().x - 1, 1}), style::raisedPanel,
                   style::cornerRadius});
    list.add(_isUntouched ? Panel{RectF::around(middle, {width + 0.15F, 0.75F}), style::brass}
                          : Panel{RectF::around(middle + Vec2{width / 2 + 0.05F, 0}, {0.05F, 0.7F}),
                                  style::accent});
    list.add(text);
}

} // namespace cogwick
