#include "core/Roster.h"

#include <algorithm>
#include <stdexcept>

namespace cogwick {

void Roster::add(Member member, bool isLoose) {
    const ObjectId id = member.object->id();
    if (static_cast<std::uint32_t>(id) < _firstId) {
        throw std::logic_error("an object's id must come from takeObjectId()");
    }
    _members.resize(std::max(_members.size(), placeOf(id) + 1));
    _wakeful.resize(_members.size() / wordBits + 1);
    _members[placeOf(id)] = member;
    setWakeful(id, true);
    if (isLoose) {
        _loose.push_back(id);
    }
}

void Roster::remove(ObjectId id) {
    _members[placeOf(id)].object->rouse();
    _members[placeOf(id)] = {};
    setWakeful(id, false);
}

void Roster::setWakeful(ObjectId id, bool isWakeful) {
    std::uint64_t& word = _wakeful[placeOf(id) / wordBits];
    const std::uint64_t bit = std::uint64_t{1} << (placeOf(id) % wordBits);
    word = isWakeful ? word | bit : word & ~bit;
}

void Roster::rouseAFew() {
    constexpr std::size_t few = 32;
    for (std::size_t left = std::min(few, _loose.size()); left > 0; --left) {
        if (_nextLoose >= _loose.size()) {
            _nextLoose = 0;
        }
        if (const Object* object = find(_loose[_nextLoose])) {
            object->rouse();
            ++_nextLoose;
        } else {
            _loose[_nextLoose] = _loose.back();
            _loose.pop_back();
        }
    }
}

void Roster::doze(Object& object) {
    object._dozingIn = this;
    object._firstRoundMissed = _rounds + 1;
    setWakeful(object.id(), false);
}

void Roster::rouse(const Object& object) {
    Object& sleeper = *find(object.id());
    sleeper._secondsDozed += secondsMissedBy(sleeper);
    sleeper._dozingIn = nullptr;
    setWakeful(sleeper.id(), true);
}

double Roster::secondsMissedBy(const Object& object) const {
    const std::int64_t rounds = _rounds + (object.id() <= _turn ? 1 : 0);
    return static_cast<double>(rounds - object._firstRoundMissed) * _dt;
}

// These two are here, since Object's header doesn't know a Roster.

void Object::stopDozing() const {
    _dozingIn->rouse(*this);
}

double Object::secondsDozed() const {
    return _secondsDozed + (_dozingIn != nullptr ? _dozingIn->secondsMissedBy(*this) : 0);
}

} // namespace cogwick
