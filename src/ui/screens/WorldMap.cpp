#include "ui/screens/WorldMap.h"

#include "core/PlainText.h"
#include "game/art/Decor.h"
#include "ui/screens/LevelSelect.h"
#include "ui/screens/Playing.h"
#include "view/Hud.h"
#include "view/Style.h"

namespace cogwick {
namespace {

constexpr float stopSize = 1.05F;

RectF roomForLand(const RectF& screen) {
    return RectF::around(screen.center() + Vec2{0, 1.6F}, {screen.size().x - 0.8F, 10.8F});
}

RectF roomForDetails(const RectF& screen) {
    return RectF::around(screen.center() - Vec2{0, 5.55F}, {19.2F, 3.1F});
}

/// The road winds down through one world, and up through the next.
Vec2 placeOnRoad(std::size_t level, std::size_t count, bool climbs) {
    const float along =
        static_cast<float>(level) / static_cast<float>(std::max<std::size_t>(count, 2) - 1);
    return {0.18F + 0.3F * along + (level % 2 == 0 ? 0 : 0.34F),
            std::lerp(0.11F, 0.7F, climbs ? along : 1 - along)};
}

} // namespace

WorldMap::WorldMap(Shell& shell, const Stage& stage)
    : _shell(shell), _pack(stage.pack), _land(shell, *_pack) {
    for (std::size_t world = 0; world < _pack->worlds.size(); ++world) {
        const Pack::World& levels = _pack->worlds[world];
        const bool climbs = world % 2 == 1;
        for (std::size_t level = 0; level < levels.count; ++level) {
            _stops.push_back(
                {{_pack, levels.first + level}, world, placeOnRoad(level, levels.count, climbs)});
        }
        if (levels.extra) {
            _stops.push_back({{_pack, *levels.extra}, world, {0.86F, climbs ? 0.1F : 0.74F}});
        }
    }
    const auto found =
        std::ranges::find(_stops, stage.index, [](const Stop& stop) { return stop.stage.index; });
    _selected = _described =
        found != _stops.end() ? static_cast<std::size_t>(found - _stops.begin()) : 0;
}

std::vector<Menu::Item> WorldMap::buttons() {
    std::vector<Menu::Item> all = buttonsOfPack(_shell, _pack);
    all.push_back({"Back", [this] { _shell.closeDialog(); }});
    return all;
}

RectF WorldMap::areaOf(std::size_t index, const RectF& screen) {
    if (index < _stops.size()) {
        const Stop& stop = _stops[index];
        return RectF::around(pointIn(_land.areaOf(stop.world, roomForLand(screen)), stop.place),
                             {stopSize, stopSize});
    }
    const auto above = static_cast<float>(_stops.size() + buttons().size() - 1 - index);
    const RectF details = roomForDetails(screen);
    return RectF::around({details.max.x - 1.6F, details.min.y + 0.5F + 0.7F * above},
                         {2.8F, 0.62F});
}

/// Up for 1, and down for -1.
std::size_t WorldMap::nearestToward(float way) {
    const RectF screen{{}, style::leastScreen};
    std::size_t nearest = _selected;
    float least = INFINITY;
    for (std::size_t index = 0; index < _stops.size() + buttons().size(); ++index) {
        const Vec2 offset = areaOf(index, screen).center() - areaOf(_selected, screen).center();
        const bool leavesWorld =
            index < _stops.size() && _stops[index].world != _stops[_described].world;
        if (!leavesWorld && offset.y * way > 0.1F && std::abs(offset.y) < least) {
            least = std::abs(offset.y);
            nearest = index;
        }
    }
    return nearest;
}

void WorldMap::select(std::size_t index) {
    if (std::exchange(_selected, index) != index) {
        _shell.audio().play({"menu_move"});
    }
    _described = index < _stops.size() ? index : _described;
}

void WorldMap::activate() {
    if (_selected >= _stops.size()) {
        _shell.audio().play({"menu_confirm"});
        buttons().at(_selected - _stops.size()).choose();
    } else if (const Stage& stage = _stops[_selected].stage; stage.isUnlocked(save())) {
        _shell.audio().play({"menu_confirm"});
        playStage(_shell, stage);
    } else {
        _shell.audio().play({"menu_denied"});
    }
}

void WorldMap::command(MenuCommand command) {
    const std::size_t all = _stops.size() + buttons().size();
    switch (command) {
    case MenuCommand::Left:
    case MenuCommand::Right:
        select((_selected + (command == MenuCommand::Right ? 1 : all - 1)) % all);
        break;
    case MenuCommand::Up:
    case MenuCommand::Down:
        select(nearestToward(command == MenuCommand::Up ? 1 : -1));
        break;
    case MenuCommand::Confirm:
        activate();
        break;
    case MenuCommand::Back:
        _shell.audio().play({"menu_back"});
        _shell.closeDialog();
        break;
    }
}

void WorldMap::pointAt(Vec2 point, const RectF& screen, bool clicked) {
    for (std::size_t index = 0; index < _stops.size() + buttons().size(); ++index) {
        if (areaOf(index, screen).grown(0.05F).contains(point)) {
            select(index);
            return clicked ? activate() : void();
        }
    }
}

void WorldMap::readCard(Stop& stop) {
    const Pack::Entry& entry = stop.stage.level();
    const auto level =
        levelOrNotice(_pack->read(entry, _shell.game().catalogue), _shell.notifier());
    LevelCard& card = stop.card ? *stop.card : stop.card.emplace(level.get(), entry.file);
    if (_pack == _shell.campaign()) {
        card.lookForPainting(_shell, entry.saveName);
    }
    if (card.wantsPicture && &stop == &_stops[_described]) {
        card.takePicture(level, _shell.game());
    }
}

void WorldMap::draw(DrawList& list, Renderer& /*renderer*/) {
    // One level is read in each frame, so that the map opens at once.
    const auto unread =
        std::ranges::find_if(_stops, [&](const Stop& stop) { return !stop.card && isLit(stop); });
    if (Stop& stop = _stops[_described]; !stop.card || stop.card->wantsPicture) {
        readCard(stop);
    } else if (unread != _stops.end()) {
        readCard(*unread);
    }
    list.add(Panel{list.view().grown(1), style::solidPanel});
    drawWorlds(list);
    drawRoad(list);
    for (std::size_t index = 0; index < _stops.size(); ++index) {
        drawStop(list, index);
    }
    drawDetails(list, _stops[_described]);
    std::size_t index = _stops.size();
    for (const Menu::Item& button : buttons()) {
        const RectF area = areaOf(index, list.view());
        const bool isSelected = index++ == _selected;
        list.add(Panel{area, isSelected ? style::accent : style::raisedPanel, style::cornerRadius});
        list.add(Text{button.label, area.center(), 0.42F,
                      isSelected ? style::solidPanel : style::ink, Text::Align::Center});
    }
}

void WorldMap::drawWorlds(DrawList& list) const {
    const RectF room = roomForLand(list.view());
    drawFrame(
        list,
        _land.areaOf(0, room).united(_land.areaOf(_pack->worlds.size() - 1, room)).grown(0.18F));
    for (std::size_t world = 0; world < _pack->worlds.size(); ++world) {
        const Pack::World& levels = _pack->worlds[world];
        const auto lit = std::ranges::count_if(_stops, [&](const Stop& stop) {
            return stop.world == world && stop.stage.extraOf() == nullptr && isLit(stop);
        });
        _land.draw(list, world, room, static_cast<float>(lit) / static_cast<float>(levels.count));
        const Vec2 label = pointIn(_land.areaOf(world, room), {0.5F, 1}) - Vec2{0, 0.6F};
        list.add(Panel{RectF::around(label, {4.4F, 0.8F}), style::panel, 0.4F});
        list.add(Text{printable(shortened(levels.name, 16)), label - Vec2{1.9F, 0},
                      characterCount(levels.name) > 11 ? 0.3F : 0.44F, style::ink});
        drawFigure(list, "entities/ember", fmt::to_string(embersFound(*_pack, levels, save())),
                   label + Vec2{0.95F, 0}, style::ink);
    }
}

void WorldMap::drawRoad(DrawList& list) {
    constexpr float stride = 0.36F;
    Vec2 from = areaOf(0, list.view()).center();
    for (std::size_t index = 1; index < _stops.size(); ++index) {
        if (_stops[index].stage.extraOf() != nullptr) {
            continue;
        }
        const Vec2 to = areaOf(index, list.view()).center();
        const bool isOpen = _stops[index].stage.isUnlocked(save());
        const float dots = std::ceil(length(to - from) / stride);
        for (int dot = 1; static_cast<float>(dot) < dots; ++dot) {
            const RectF area =
                RectF::around(lerp(from, to, static_cast<float>(dot) / dots), {0.14F, 0.14F});
            list.add(Panel{area.grown(0.04F), style::panel, 0.11F});
            list.add(Panel{area, isOpen ? style::accent : style::faintInk.faded(0.4F), 0.07F});
        }
        from = to;
    }
}

void WorldMap::drawStop(DrawList& list, std::size_t index) {
    const Stop& stop = _stops[index];
    const RectF area = areaOf(index, list.view());
    const std::string& name = stop.stage.level().saveName;
    const bool isExtra = stop.stage.extraOf() != nullptr;
    const float corner = isExtra ? 0.15F : stopSize / 2;
    const float rim = index == _selected ? 0.14F : 0.05F;
    if (isLit(stop)) {
        drawGlow(list, area.center(), 1.5F, lampLight.faded(0.5F));
    }
    list.add(Panel{area.grown(rim),
                   index == _selected ? style::ink
                   : isExtra          ? Color::rgb(0xC79BFF)
                                      : style::brass,
                   corner + rim});
    list.add(Panel{area, style::solidPanel, corner});
    const bool isOpen = stop.stage.isUnlocked(save());
    list.add(Sprite{isLit(stop) ? "ui/lamp_lit"
                    : isOpen    ? "ui/lamp_dark"
                                : "ui/lock",
                    {area.center(), area.size() * (isOpen ? 0.85F : 0.5F)}});
    if (const Record* record = save().recordOf(name); record != nullptr && stop.card) {
        const std::optional<double> seconds = record->secondsIn(stop.card->edition);
        if (stop.card->medals.isWonBy(seconds)) {
            list.add(Sprite{stop.card->medals.spriteFor(seconds),
                            {area.max - Vec2{0, 0.1F}, {0.55F, 0.55F}}});
        }
    }
    const auto found = static_cast<int>(save().embersOf(name).size());
    drawEmbers(list, {area.center().x - 0.18F * static_cast<float>(found - 1), area.min.y - 0.05F},
               0.36F, found, [](int /*ember*/) { return true; });
    if (index == _selected) {
        list.add(Sprite{
            "ui/flame",
            {area.center() + Vec2{0, 1.05F + 0.06F * std::sin(4 * _shell.time())}, {0.8F, 0.8F}}});
    }
}

void WorldMap::drawDetails(DrawList& list, const Stop& stop) const {
    const RectF panel = roomForDetails(list.view());
    const LevelCard& card = stop.card.value();
    const std::string& name = stop.stage.level().saveName;
    const bool isOpen = stop.stage.isUnlocked(save());
    const Pack::World* world = stop.stage.extraOf();
    const auto line = [&](float x, float row) {
        return Vec2{panel.min.x + 7.2F + x, panel.max.y - 0.65F - 0.9F * row};
    };
    drawFrame(list, panel);
    list.add(card.picture(RectF::around({panel.min.x + 3.5F, panel.center().y}, {6.48F, 2.7F}),
                          !isOpen));
    list.add(Text{fmt::format("{}  {}",
                              world != nullptr ? "Extra:" : fmt::to_string(stop.stage.index + 1),
                              card.title),
                  line(0, 0), 0.68F, style::accent});
    if (!isOpen) {
        list.add(Text{world != nullptr
                          ? fmt::format("Find {} of this world's embers to open it.", world->embers)
                          : fmt::format("Finish or skip level {} first.", stop.stage.index),
                      line(0, 1), 0.42F, style::faintInk});
        return;
    }
    const Record* record = save().recordOf(name);
    const int taken = record != nullptr ? std::min(record->coins, card.coins) : 0;
    const std::optional<double> seconds =
        record != nullptr ? record->secondsIn(card.edition) : std::nullopt;
    const TimedRun* earlier = record != nullptr ? record->fastestUpTo(card.edition - 1) : nullptr;
    drawFigure(list, "entities/coin", fmt::format("{} / {}", taken, card.coins), line(0, 1),
               taken >= card.coins ? style::accent : style::ink);
    drawEmbers(list, line(2.9F, 1), 0.55F, card.embers,
               [&](int ember) { return save().embersOf(name).contains(ember); });
    drawFigure(list, card.medals.spriteFor(seconds), seconds ? raceTime(*seconds) : "–",
               line(0, 1.9F), style::ink);
    list.add(Text{card.medals.nextAfter(seconds), line(2.65F, 1.9F), 0.38F, style::faintInk});
    if (earlier != nullptr) {
        list.add(Text{raceTime(earlier->seconds) + " in its earlier form", line(4.7F, 1), 0.34F,
                      style::faintInk});
    }
}

} // namespace cogwick
