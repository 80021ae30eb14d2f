#include "ui/widgets/Land.h"

#include "game/art/Theme.h"

namespace cogwick {

Land::Land(Shell& shell, const Pack& pack) {
    for (const Pack::World& world : pack.worlds) {
        const auto level = pack.read(pack.levels.at(world.first), shell.game().catalogue).level;
        _sprites.push_back(
            shell.lastingName(fmt::format("map/{}", level ? Theme::of(*level).name : "meadow")));
    }
}

RectF Land::areaOf(std::size_t world, const RectF& room) const {
    constexpr Vec2 shape{6.4F, 10};
    const auto count = static_cast<float>(_sprites.size());
    const Vec2 size = shape * std::min(room.size().x / (count * shape.x), room.size().y / shape.y);
    return RectF::around(
        room.center() + Vec2{(static_cast<float>(world) - (count - 1) / 2) * size.x, 0}, size);
}

void Land::draw(DrawList& list, std::size_t world, const RectF& room, float light) const {
    constexpr float deepestNight = 0.8F;
    const RectF area = areaOf(world, room);
    list.add(Sprite{_sprites.at(world), {area.center(), area.size()}});
    list.add(Panel{area, Color::rgb(0x120E30).faded(deepestNight * (1 - light))});
}

} // namespace cogwick
