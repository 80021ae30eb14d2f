#include "import/ldtk/Rooms.h"

#include "core/PlainText.h"
#include "import/guessing/Role.h"
#include "import/guessing/Words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cogwick::ldtk {
namespace {

std::vector<Room> allRooms(const maps::Node& project) {
    constexpr std::size_t maxRooms = 5000;
    std::vector<Room> rooms;
    std::size_t worlds = 0;
    const auto readWorld = [&](const maps::Node& world) {
        const bool isPlaced = !world.text("worldLayout").starts_with("Linear");
        const std::string worldName = shortened(world.text("identifier"), 200);
        world.forEach("levels", [&](const maps::Node& level) {
            if (rooms.size() == maxRooms) {
                level.giveUp("passes the limit of 5,000 levels");
            }
            level.file().log().attempt(
                [&] { rooms.emplace_back(level, worldName, worlds, isPlaced); });
        });
        ++worlds;
    };
    readWorld(project);
    project.forEach("worlds", readWorld);
    if (rooms.empty()) {
        project.fail("the project has no level");
    }
    return rooms;
}

bool hasStart(Room& room) {
    bool found = false;
    try {
        room.contents().forEach("layerInstances", [&](const maps::Node& layer) {
            layer.forEach("entityInstances", [&](const maps::Node& entity) {
                found = found || maps::speaksOfTheStart(entity.text("__identifier"));
            });
        });
    } catch (const FileError&) {
        return false; // It is reported if this room turns out to be needed.
    }
    return found;
}

std::string listOfNames(const std::vector<Room>& rooms) {
    std::vector<std::string_view> names(rooms.size());
    std::ranges::transform(rooms, names.begin(),
                           [](const Room& room) { return std::string_view(room.name); });
    return shortened(fmt::to_string(fmt::join(names, ", ")), 300);
}

/// A world's name stands for its first room with a start, and "World/Level" tells namesakes apart.
std::size_t indexOfHome(std::vector<Room>& rooms, std::string_view name,
                        const maps::Node& project) {
    const auto firstWhere = [&](const auto& test) {
        return static_cast<std::size_t>(std::ranges::find_if(rooms, test) - rooms.begin());
    };
    const auto isInWorld = [&](const Room& room) {
        return name.empty() || sameWord(room.worldName, name);
    };
    std::size_t index = firstWhere([&](const Room& room) {
        return sameWord(room.name, name) || sameWord(room.worldName + '/' + room.name, name);
    });
    if (index == rooms.size()) {
        index = firstWhere([&](Room& room) { return isInWorld(room) && hasStart(room); });
    }
    if (index == rooms.size()) {
        index = firstWhere(isInWorld);
    }
    if (index == rooms.size()) {
        throw FileError(
            project.file().path().string(),
            fmt::format("no level is named {}; it has {}", inQuotes(name), listOfNames(rooms)));
    }
    return index;
}

} // namespace

Room::Room(const maps::Node& entry, std::string ofWorld, std::size_t world, bool isPlaced)
    : name(entry.text("identifier")), worldName(std::move(ofWorld)), _entry(entry), _world(world),
      _isPlaced(isPlaced), _depth(entry.number("worldDepth")) {
    const Vec2 corner = isPlaced ? Vec2{entry.real("worldX"), entry.real("worldY")} : Vec2{};
    area = {corner, corner + Vec2{entry.real("pxWid"), entry.real("pxHei")}};
    if (std::min(area.size().x, area.size().y) < 1) {
        entry.fail("a level needs a pxWid and a pxHei of 1 or more");
    }
}

maps::Node Room::contents() {
    if (_entry.has("layerInstances") || !_entry.has("externalRelPath")) {
        return _entry;
    }
    if (!_file) {
        _file = _entry.open("externalRelPath", "level");
    }
    maps::Node root(*_file);
    if (root.json() == nullptr || !root.has("layerInstances")) {
        root.fail("this is not an LDtk level, since it has no layerInstances");
    }
    return root;
}

bool Room::joins(const Room& other) const {
    const Vec2 shared{
        std::min(area.max.x, other.area.max.x) - std::max(area.min.x, other.area.min.x),
        std::min(area.max.y, other.area.max.y) - std::max(area.min.y, other.area.min.y)};
    return _isPlaced && _world == other._world && _depth == other._depth &&
           std::min(shared.x, shared.y) == 0 && std::max(shared.x, shared.y) > 0;
}

std::vector<Room> chooseRooms(const maps::Node& project, std::string_view name,
                              std::vector<std::string>& remarks) {
    std::vector<Room> others = allRooms(project);
    const auto home =
        others.begin() + static_cast<std::ptrdiff_t>(indexOfHome(others, name, project));
    std::vector<Room> joined{*home};
    others.erase(home);
    for (std::size_t next = 0; next < joined.size(); ++next) { // It grows as we go.
        const Room room = joined[next];
        const auto isNeighbour = [&](const Room& other) { return room.joins(other); };
        std::ranges::copy_if(others, std::back_inserter(joined), isNeighbour);
        std::erase_if(others, isNeighbour);
    }
    if (joined.size() + others.size() > 1) {
        remarks.push_back(fmt::format(
            "starts in the level {}{}; to choose another, use --level with one of {}",
            inQuotes(joined.front().name),
            joined.size() > 1 ? fmt::format(", which joins {} more", joined.size() - 1) : "",
            listOfNames(allRooms(project))));
    }
    return joined;
}

} // namespace cogwick::ldtk
