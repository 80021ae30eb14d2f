#include "level/Route.h"

#include "level/LevelBuilder.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

constexpr Range upToAMinute{0, 60};

/// What a step of that kind can't do without, if it lacks it.
std::optional<std::string_view> whatIsMissing(const RouteStep& step) {
    const std::string& verb = step.fields.text("do");
    if ((verb == "go" || verb == "swing" || verb == "swim") && !step.fields.has("x") &&
        !step.fields.has("of")) {
        return R"("x" or "of")";
    }
    if ((verb == "climb" || verb == "scale") && !step.fields.has("y")) {
        return R"("y")";
    }
    if (verb == "wait" && !step.until) {
        return R"("until", such as "until": {"seconds": 2})";
    }
    return std::nullopt;
}

} // namespace

const std::vector<FieldSpec>& routeStepFields() {
    static const std::vector<FieldSpec> fields{
        {.key = "do",
         .kind = FieldKind::Choice,
         .required = true,
         .choices = {"go", "jump", "drift", "climb", "scale", "fire", "wait", "grab", "throw",
                     "swing", "swim"},
         .help = "What to do."},
        {.key = "x", .help = "Where to steer the player's centre."},
        {.key = "y", .help = "The height to climb, scale or swim to, for the player's centre."},
        {.key = "of",
         .kind = FieldKind::Reference,
         .help = "Measures `x` and `y` from this object, wherever it then is."},
        {.key = "stop",
         .kind = FieldKind::Flag,
         .fallback = false,
         .help = "Makes `go` come to rest at `x` rather than pass it."},
        {.key = "keys",
         .kind = FieldKind::Choices,
         .choices = {"left", "right", "up", "down", "jump", "run", "dash", "fire",
                     "grab"}, // as Action
         .help = "Further actions to hold throughout, such as run."},
        {.key = "hold",
         .range = upToAMinute,
         .help = "Seconds for which `jump` holds the key. By default until it lands."},
        {.key = "dash", .range = upToAMinute, .help = "Dashes this many seconds into the step."},
    };
    return fields;
}

const std::vector<FieldSpec>& routeConditionFields() {
    static const std::vector<FieldSpec> fields{
        {.key = "object",
         .kind = FieldKind::Reference,
         .help = "What the next seven are about. By default the player."},
        {.key = "leftOf", .help = "Its centre has a smaller x."},
        {.key = "rightOf", .help = "Its centre has a larger x."},
        {.key = "below", .help = "Its centre has a smaller y."},
        {.key = "above", .help = "Its centre has a larger y."},
        {.key = "moving",
         .kind = FieldKind::Choices,
         .choices = {"left", "right", "up", "down", "not"},
         .help = "It is going that way, or is at rest."},
        {.key = "within", .range = {0, 1000}, .help = "It is this near the player, in m."},
        {.key = "gone", .kind = FieldKind::Flag, .help = "It has been removed."},
        {.key = "stance",
         .kind = FieldKind::Choice,
         .choices = {"grounded", "airborne", "wallSliding", "climbing", "dashing", "hanging",
                     "swimming"}, // as Stance
         .help = "What the player is doing."},
        {.key = "seconds", .range = upToAMinute, .help = "The step has lasted this long."},
    };
    return fields;
}

Route readSteps(const JsonValue& list, const NameCheck& whyUnknown, Problems& problems) {
    constexpr std::size_t maxSteps = 10'000;
    ValueReader read(problems);
    Route route;
    const auto checkName = [&](const FieldValues& values, std::string_view key, const Place& at) {
        if (const std::string fault = values.has(key) ? whyUnknown(values.text(key)) : "";
            !fault.empty()) {
            problems.error(at, fault);
        }
    };
    const auto readStep = [&](const JsonValue& entry) {
        RouteStep& step = route.steps.emplace_back(RouteStep{.place = entry.place()});
        const std::size_t errorsBefore = problems.errorCount();
        const Members members = read.fields(entry, step.fields, {"until"}).value_or(Members{});
        checkName(step.fields, "of", entry.place());
        if (const JsonValue* until = find(members, "until")) {
            read.fields(*until, step.until.emplace(routeConditionFields()));
            checkName(*step.until, "object", until->place());
        }
        if (const auto missing =
                problems.errorCount() == errorsBefore ? whatIsMissing(step) : std::nullopt) {
            problems.error(entry.place(),
                           fmt::format("{} needs {}", step.fields.text("do"), *missing));
        }
    };
    if (list.kind() == JsonKind::List && list.size() > maxSteps) {
        problems.error(list.place(),
                       fmt::format("has {} steps; the limit is {}", list.size(), maxSteps));
    } else if (read.expect(list, JsonKind::List)) {
        list.forEachElement(readStep);
    }
    return route;
}

std::shared_ptr<const Route> readRoute(const JsonValue& list, LevelBuilder& builder) {
    Problems own;
    const auto whyUnknown = [&](const std::string& name) -> std::string {
        // Finding a name to suggest is slow, and once the list is full nobody would see it.
        return builder.hasName(name)         ? ""
               : own.isFull(Severity::Error) ? "unknown"
                                             : builder.unknownName(name);
    };
    Route route = readSteps(list, whyUnknown, own);
    builder.problems().warnOfAll(own);
    return own.errorCount() == 0 ? std::make_shared<const Route>(std::move(route)) : nullptr;
}

} // namespace cogwick
