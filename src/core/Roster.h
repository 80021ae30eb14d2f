#pragma once

#include "cogwick/core/Object.h"

#include "os/Prefetch.h"

#include <bit>
#include <vector>

namespace cogwick {

/// The objects of one life by id, and which of them the tick must visit. One for which update()
/// would change nothing dozes, and costs nothing, until something rouses it.
class Roster {
public:
    struct Member {
        Object* object = nullptr;
        bool hasBody = false; ///< It is a RigidObject.
    };

    /// All its members will be newer than `lastId`.
    Roster(std::uint32_t lastId, float dt) : _firstId(lastId + 1), _dt(dt) {}

    /// `isLoose` says that it has a body that can move.
    void add(Member member, bool isLoose);
    void remove(ObjectId id);
    /// Null if it is gone.
    Object* find(ObjectId id) const {
        return placeOf(id) < _members.size() ? _members[placeOf(id)].object : nullptr;
    }

    /// Those that aren't dozing, oldest first. One that is roused on the way has its turn, unless
    /// that has passed.
    template <class Visit>
    void forEachWakeful(Visit visit) const {
        for (std::size_t place = nextWakeful(0); place < _members.size();
             place = nextWakeful(place + 1)) {
            prefetchAhead(place);
            visit(_members[place]);
        }
    }
    /// The same for the round of update(), after which each may doze.
    template <class Update>
    void updateWakeful(Update update) {
        forEachWakeful([&](Member member) {
            _turn = member.object->id();
            update(*member.object);
            if (member.object->_mayDoze && member.object->isReadyToDoze()) {
                doze(*member.object);
            }
        });
        _turn = ObjectId::None;
        ++_rounds;
    }
    /// Box2D reports nothing when a program moves a sleeping body by hand. So in each tick a few
    /// loose ones are roused in turn, to look.
    void rouseAFew();

    void rouse(const Object& object);
    /// Since it began to doze, which it must be doing.
    double secondsMissedBy(const Object& object) const;

private:
    static constexpr std::size_t wordBits = 64;

    std::size_t placeOf(ObjectId id) const { return static_cast<std::uint32_t>(id) - _firstId; }
    /// At or after that place; or else past the last.
    std::size_t nextWakeful(std::size_t place) const {
        for (; place < _members.size(); place += wordBits - place % wordBits) {
            if (const std::uint64_t rest = _wakeful[place / wordBits] >> (place % wordBits)) {
                return place + static_cast<std::size_t>(std::countr_zero(rest));
            }
        }
        return place;
    }
    /// Ten thousand objects don't fit in the cache, and waiting for them would be most of their
    /// cost.
    COGWICK_ALWAYS_INLINE void prefetchAhead(std::size_t place) const {
        constexpr std::size_t turns = 6;
        if (place + turns < _members.size()) {
            os::prefetch(_members[place + turns].object);
        }
    }
    void setWakeful(ObjectId id, bool isWakeful);
    void doze(Object& object);

    std::uint32_t _firstId;
    float _dt;
    std::vector<Member> _members;
    std::vector<std::uint64_t> _wakeful; ///< A bit for each member.
    std::vector<ObjectId> _loose;
    std::size_t _nextLoose = 0;
    std::int64_t _rounds = 0;        ///< Of update(), that are over.
    ObjectId _turn = ObjectId::None; ///< How far the one under way has come.
};

} // namespace cogwick
