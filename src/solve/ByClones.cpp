#include "os/Clone.h"
#include "solve/Pilot.h"
#include "solve/WayBack.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace cogwick::solve {
namespace {

/// Plain data goes between two copies of one program as its bytes.
template <class Item>
void pack(std::string& bytes, const std::vector<Item>& items) {
    static_assert(std::is_trivially_copyable_v<Item>);
    const std::size_t count = items.size();
    bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
    for (const Item& item : items) {
        bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
    }
}

template <class Item>
std::vector<Item> unpack(std::string_view& bytes) {
    const auto take = [&](void* target, std::size_t size) {
        std::memcpy(target, bytes.data(), size);
        bytes.remove_prefix(size);
    };
    std::size_t count = 0;
    take(&count, sizeof count);
    std::vector<Item> items(count);
    for (Item& item : items) {
        take(&item, sizeof item);
    }
    return items;
}

std::string requestFor(const Trial& trial) {
    std::string bytes;
    pack(bytes, trial.way);
    pack(bytes, trial.script);
    pack(bytes, std::vector{trial.whim});
    bytes += trial.isShaken ? "y" : "n";
    return bytes;
}

/// In a clone. One that only follows a way is a snapshot, and has nothing to say.
std::string carryOut(Pilot& pilot, std::string_view request) {
    Trial trial{unpack<Move>(request), unpack<Move>(request), unpack<Whim>(request).front(),
                request == "y"};
    const bool isSnapshot = !trial.way.empty();
    pilot.begin(std::move(trial));
    while (pilot.advance()) {
    }
    std::string answer;
    if (!isSnapshot) {
        pack(answer, pilot.report());
    }
    return answer;
}

class ByClones : public WayBack {
public:
    ByClones(std::unique_ptr<os::Clone> start, std::size_t room)
        : _start(std::move(start)), _room(room) {}

    void start(const Trial& trial) override {
        _running.push_back(
            snapshotFor(trial).branch(requestFor({{}, trial.script, trial.whim, trial.isShaken})));
    }

    void abandon() override { _running.clear(); }

    std::optional<Report> finish(std::chrono::milliseconds patience) override {
        const std::optional<std::string> answer = _running.front()->answer(patience);
        if (!answer) {
            return std::nullopt;
        }
        _running.pop_front();
        std::string_view bytes = *answer;
        return unpack<Arrival>(bytes);
    }

private:
    struct Snapshot {
        std::unique_ptr<os::Clone> clone;
        float cost;  ///< The seconds of play that it took to make from the one before.
        float worth; ///< That, on top of the worth of the last to be dropped when it was last used.
    };

    /// From the latest on its way, leaving others at intervals.
    os::Clone& snapshotFor(const Trial& trial) {
        const Moves& way = trial.way;
        constexpr float interval = 6; // s of play
        std::vector<std::uint64_t> hashes{trial.isShaken ? 1U : 0U};
        for (const Move& move : way) {
            hashes.push_back(hashOf(hashes.back(), move));
        }
        std::size_t done = way.size();
        while (done > 0 && !_snapshots.contains(hashes[done])) {
            --done;
        }
        os::Clone* latest = _start.get();
        if (done > 0) {
            Snapshot& found = _snapshots.at(hashes[done]);
            found.worth = _lastDropped + found.cost + interval;
            latest = found.clone.get();
        }
        while (done < way.size()) {
            Trial stretch{.isShaken = trial.isShaken};
            float seconds = 0;
            for (; done < way.size() && seconds < interval; ++done) {
                stretch.way.push_back(way[done]);
                seconds += way[done].seconds;
            }
            std::unique_ptr<os::Clone> next = latest->branch(requestFor(stretch));
            latest = next.get();
            makeRoom();
            _snapshots[hashes[done]] = {std::move(next), seconds, _lastDropped + seconds};
        }
        return *latest;
    }

    // The GreedyDual rule for caches: what is cheap to make again, or long unused, goes first.
    void makeRoom() {
        if (_snapshots.size() >= _room) {
            const auto least = std::ranges::min_element(
                _snapshots, {}, [](const auto& entry) { return entry.second.worth; });
            _lastDropped = least->second.worth;
            _snapshots.erase(least);
        }
    }

    std::unique_ptr<os::Clone> _start; ///< First, so that it goes last.
    std::size_t _room;
    std::unordered_map<std::uint64_t, Snapshot> _snapshots; ///< By the hash of their way.
    float _lastDropped = 0;
    std::deque<std::unique_ptr<os::Clone>> _running;
};

} // namespace

std::unique_ptr<WayBack> wayBackByClones(const Survey& survey) {
    constexpr std::size_t memory = 850; // MiB
    constexpr std::size_t mostSnapshots = 120;
    constexpr std::size_t forTrials = 18;
    Pilot pilot(survey);
    const std::size_t room = os::Clone::countThatFitsIn(memory);
    std::unique_ptr<os::Clone> start =
        room > forTrials ? os::Clone::ofThisProcess(
                               [&](const std::string& request) { return carryOut(pilot, request); })
                         : nullptr;
    return start ? std::make_unique<ByClones>(std::move(start),
                                              std::min(room - forTrials, mostSnapshots))
                 : nullptr;
}

} // namespace cogwick::solve
