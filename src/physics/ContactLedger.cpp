#include "physics/ContactLedger.h"

namespace cogwick {

bool ContactLedger::open(const Touch& touch) {
    return _touches.emplace(entryKey(touch.first, touch.second), touch).second &&
           _touches.emplace(entryKey(touch.second, touch.first), touch).second;
}

std::optional<Touch> ContactLedger::close(const Touch::Side& a, const Touch::Side& b) {
    const auto entry = _touches.find(entryKey(a, b));
    if (entry == _touches.end()) {
        return std::nullopt;
    }
    const Touch touch = entry->second;
    _touches.erase(entry);
    _touches.erase(entryKey(b, a));
    return touch;
}

std::optional<Touch> ContactLedger::closeNext(ObjectId object) {
    const auto next = _touches.lower_bound({object, 0, 0});
    if (next == _touches.end() || std::get<ObjectId>(next->first) != object) {
        return std::nullopt;
    }
    const Touch touch = next->second;
    return close(touch.first, touch.second);
}

} // namespace cogwick
