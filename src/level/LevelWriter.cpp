#include "level/LevelWriter.h"

#include "core/FromChars.h"
#include "core/PlainText.h"
#include "level/Artwork.h"
#include "level/Prefab.h"

#include <fmt/format.h>

#include <utility>

namespace cogwick {
namespace {

Json numberOf(double number) {
    constexpr double largestExact = 1e15;
    return number == std::floor(number) && std::abs(number) < largestExact
               ? Json(static_cast<std::int64_t>(number))
               : Json(number);
}

Json pairOf(Vec2 pair) {
    Json numbers = Json::array();
    for (const float number : {pair.x, pair.y}) {
        const std::string digits = fmt::to_string(number); // 0.1F would widen to 0.10000000149.
        double widened = 0;
        fromChars(digits.data(), digits.data() + digits.size(), widened);
        numbers.push_back(numberOf(widened));
    }
    return numbers;
}

Json setFieldsOf(const FieldValues& values, Json object = Json::object()) {
    for (const FieldSpec& field : values.table()) {
        if (values.isSet(field.key)) {
            object[std::string(field.key)] = toJson(*values.find(field.key));
        }
    }
    return object;
}

void append(std::string& text, const Json& value, bool anElementToALine, std::string_view indent) {
    if (!value.is_structured() || value.empty()) {
        text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }
    const std::string gap = anElementToALine ? fmt::format("\n{}  ", indent) : " ";
    std::string separator = value.is_object() || anElementToALine ? gap : "";
    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        text += separator;
        separator = ',' + gap;
        if (value.is_object()) {
            append(text, item.key(), false, "");
            text += ": ";
        }
        const bool isRoot = indent.empty() && anElementToALine;
        // A prefab's objects get a line each, as the level's do.
        const bool holdsObjects =
            value.is_object() && item->is_structured() &&
            (item.key() == "prefabs" || item.key() == "objects" || item->contains("objects"));
        const bool isLong =
            item->is_array() && !item->empty() &&
            (isRoot ? item->front().is_object() : value.is_object() && item.key() == "rows");
        append(text, *item, isLong || holdsObjects, anElementToALine ? gap.substr(1) : indent);
    }
    text += anElementToALine ? fmt::format("\n{}", indent) : value.is_object() ? " " : "";
    text += value.is_object() ? '}' : ']';
}

/// Calls `visit` with each value that may be a path, in a level or in one of its prefabs.
void forEachPath(Json& level, const std::function<void(Json*)>& visit) {
    Json none;
    const auto listOf = [&](Json& owner, const char* key) -> Json& {
        Json* list = memberOf(owner, key);
        return list != nullptr ? *list : none;
    };
    for (const char* key : {"background", "music"}) {
        if (Json* value = memberOf(listOf(level, "scene"), key);
            value != nullptr && value->is_string() && isFileName(value->get<std::string>())) {
            visit(value);
        }
    }
    for (const char* key : {"tilesets", "objects"}) {
        for (Json& entry : listOf(level, key)) {
            visit(memberOf(entry, "image"));
            if (Json* prefab = memberOf(entry, "prefab");
                prefab != nullptr && prefab->is_string() &&
                isPrefabPath(prefab->get<std::string>())) {
                visit(prefab);
            }
            for (Json& changes : listOf(entry, "overrides")) {
                visit(memberOf(changes, "image"));
            }
        }
    }
    for (Json& prefab : listOf(level, "prefabs")) {
        visit(memberOf(prefab, "file"));
        forEachPath(prefab, visit);
    }
}

} // namespace

Json toJson(const FieldValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return numberOf(*number);
    }
    if (const auto* pair = std::get_if<Vec2>(&value)) {
        return pairOf(*pair);
    }
    if (const auto* points = std::get_if<std::vector<Vec2>>(&value)) {
        Json list = Json::array();
        std::ranges::transform(*points, std::back_inserter(list), pairOf);
        return list;
    }
    if (const auto* texts = std::get_if<std::vector<std::string>>(&value)) {
        return *texts;
    }
    return std::holds_alternative<bool>(value) ? Json(std::get<bool>(value))
                                               : Json(std::get<std::string>(value));
}

Json toJson(const LevelObject& object) {
    return setFieldsOf(object, {{"type", object.type()}});
}

Json toJson(const Level& level) {
    Json root{{"format", levelFormat}};
    if (!level.name.empty()) {
        root["name"] = level.name;
    }
    root["scene"] = setFieldsOf(level.scene);
    root["scene"]["bounds"] = {{"min", pairOf(level.bounds.min)},
                               {"max", pairOf(level.bounds.max)}};
    if (level.artwork) {
        for (const FieldValues& tileset : level.artwork->tilesets()) {
            root["tilesets"].push_back(setFieldsOf(tileset));
        }
        for (const FieldValues& tile : level.artwork->tiles()) {
            root["tiles"].push_back(setFieldsOf(tile));
        }
    }
    Json& objects = root["objects"];
    for (const LevelObject& object : level.objects) {
        objects.push_back(toJson(object));
    }
    return root;
}

std::string toTidyText(const Json& level) {
    std::string text;
    append(text, level, true, "");
    return text + '\n';
}

void moveToFolder(Json& level, const std::filesystem::path& from, const std::filesystem::path& to) {
    const auto resolved = [](const std::filesystem::path& folder) {
        std::error_code error;
        return weakly_canonical(absolute(folder / ".", error), error);
    };
    const std::filesystem::path source = resolved(from);
    const std::filesystem::path target = resolved(to);
    const auto move = [&](Json* value) {
        const std::string path =
            value != nullptr && value->is_string() ? value->get<std::string>() : "";
        if (source != target && !path.empty() && !path.starts_with('/') &&
            path.find("://") == std::string::npos) {
            *value =
                (source / path).lexically_normal().lexically_proximate(target).generic_string();
        }
    };
    move(memberOf(level, "$schema"));
    forEachPath(level, move);
}

const Json* memberOf(const Json& object, std::string_view key) {
    const Json* last = nullptr;
    for (auto member = object.begin(); object.is_object() && member != object.end(); ++member) {
        last = sameWord(member.key(), key) ? &*member : last;
    }
    return last;
}

Json* memberOf(Json& object, std::string_view key) {
    return const_cast<Json*>(memberOf(std::as_const(object), key));
}

} // namespace cogwick
