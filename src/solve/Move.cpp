#include "solve/Move.h"

#include "core/StateHash.h"

namespace cogwick::solve {
namespace {

FieldValues conditionOf(const Until& until, const Level& level) {
    constexpr std::array<std::string_view, 6> keys{"seconds", "leftOf", "rightOf",
                                                   "below",   "above",  "stance"};
    FieldValues condition(routeConditionFields());
    const std::string_view key = keys.at(static_cast<std::size_t>(until.kind));
    if (until.kind == Until::Kind::Stance) {
        condition.set(key, std::string(condition.spec(key)->choices.at(
                               static_cast<std::size_t>(until.value))));
    } else {
        condition.set(key, until.value);
    }
    if (until.object) {
        condition.set("object", std::string(level.objects.at(*until.object).name()));
    }
    return condition;
}

Json membersOf(const FieldValues& values) {
    Json members = Json::object();
    for (const FieldSpec& row : values.table()) {
        if (values.isSet(row.key)) {
            members[std::string(row.key)] = cogwick::toJson(*values.find(row.key));
        }
    }
    return members;
}

} // namespace

double tenths(float value) {
    return std::round(std::clamp(double{value}, -maxCoordinate, maxCoordinate) * 10) / 10;
}

std::uint64_t hashOf(std::uint64_t before, const Move& move) {
    StateHash hash;
    const Until until = move.until.value_or(Until{Until::Kind::Seconds, -1});
    for (const std::uint64_t whole : std::initializer_list<std::uint64_t>{
             before, static_cast<std::uint64_t>(move.verb), move.of.value_or(SIZE_MAX),
             move.stop ? 1U : 0U, move.keys.bits, static_cast<std::uint64_t>(until.kind),
             until.object.value_or(SIZE_MAX)}) {
        hash.count("", static_cast<std::int64_t>(whole));
    }
    for (const std::optional<double>& number :
         {move.x, move.y, move.hold, move.dash, std::optional(until.value)}) {
        hash.number("", static_cast<float>(number.value_or(2 * maxCoordinate)));
    }
    return hash.value();
}

RouteStep toStep(const Move& move, const Level& level) {
    RouteStep step;
    FieldValues& fields = step.fields;
    fields.set("do",
               std::string(fields.spec("do")->choices.at(static_cast<std::size_t>(move.verb))));
    for (const auto& [key, number] :
         {std::pair("x", move.x), {"y", move.y}, {"hold", move.hold}, {"dash", move.dash}}) {
        if (number) {
            fields.set(key, *number);
        }
    }
    if (move.of) {
        fields.set("of", std::string(level.objects.at(*move.of).name()));
    }
    if (move.stop) {
        fields.set("stop", true);
    }
    std::vector<std::string> keys;
    for (std::size_t i = 0; i < actionNames.size(); ++i) {
        if (move.keys.has(static_cast<Action>(i))) {
            keys.emplace_back(actionNames.at(i));
        }
    }
    if (!keys.empty()) {
        fields.set("keys", std::move(keys));
    }
    if (move.until) {
        step.until = conditionOf(*move.until, level);
    }
    return step;
}

Json toJson(const Moves& moves, const Level& level) {
    Json route = Json::array();
    for (const Move& move : moves) {
        const RouteStep step = toStep(move, level);
        route.push_back(membersOf(step.fields));
        if (step.until) {
            route.back()["until"] = membersOf(*step.until);
        }
    }
    return route;
}

} // namespace cogwick::solve
