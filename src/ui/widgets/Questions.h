#pragma once

#include "ui/widgets/Menu.h"

namespace cogwick {

/// A few words, and what can be done about them. Each answer closes it first.
class Question : public Menu {
public:
    Question(Shell& shell, const std::string& title, std::string words, std::vector<Item> answers);

    Page page() override { return _page; }

private:
    void drawHead(DrawList& list, Renderer& renderer, const RectF& area) override;

    std::string _words;
    Page _page;
};

/// Asks for a name. What it offers is replaced by the first letter typed.
class NameEntry : public Menu {
public:
    using Use = std::function<void(const std::string& name)>;

    NameEntry(Shell& shell, std::string title, std::string offered, Use use);
    ~NameEntry() override;
    NameEntry(const NameEntry&) = delete;
    NameEntry& operator=(const NameEntry&) = delete;

    Page page() override;
    bool intercept(const SDL_Event& event) override;

private:
    void drawHead(DrawList& list, Renderer& renderer, const RectF& area) override;

    std::string _title;
    std::string _name;
    Use _use;
    bool _isUntouched = true;
};

} // namespace cogwick
