#pragma once

#include "cogwick/level/Fields.h"
#include "io/Problems.h"

#include <functional>
#include <memory>

namespace cogwick {

class JsonValue;
class LevelBuilder;

/// The tables of one step of a route, and of its `until`.
const std::vector<FieldSpec>& routeStepFields();
const std::vector<FieldSpec>& routeConditionFields();

struct RouteStep {
    FieldValues fields{routeStepFields()};
    std::optional<FieldValues> until;
    Place place;
};

/// A way through a level, which proves that it can be finished. replay/RouteDriver follows it.
struct Route {
    std::vector<RouteStep> steps;
};

/// What is wrong with an object's name. Empty if the level has it.
using NameCheck = std::function<std::string(const std::string& name)>;
Route readSteps(const JsonValue& list, const NameCheck& whyUnknown, Problems& problems);

/// Null if it is faulty. Its faults are only warnings, since the level plays as well without it.
/// The builder must have the objects already, since a route names them.
std::shared_ptr<const Route> readRoute(const JsonValue& list, LevelBuilder& builder);

} // namespace cogwick
