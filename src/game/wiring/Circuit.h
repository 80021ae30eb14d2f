#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Wiring.h"

namespace cogwick {

/// Marks the classes that were wired before there were wires. A level with no other wires than
/// theirs keeps the rules of then, and so its recordings: a Door that comes before its Switch in
/// the file hears it a tick later, and a death forgets what was latched.
class PredatesWires {};

/// The wires of one life of a level.
class Circuit {
public:
    struct Source {
        ObjectId id;
        WireSource* object; ///< Only while the scene still has that id.
        std::size_t levelIndex;
        std::vector<std::size_t> wires{};
        bool isOn = false;
        /// It was on at the checkpoint, and may take a moment to be so again, as when a crate
        /// settles. Coming on before this step is then no news.
        std::int64_t returnsBy = 0;
    };
    struct Wire {
        ObjectId from;
        ObjectId to;
        WireTarget* target; ///< Likewise.
        std::size_t input;  ///< Its index among the target's.
    };

    /// When all the level's objects exist.
    explicit Circuit(PlatformerGameScene& scene);

    /// Before the updates: asks each source, and tells each target.
    void settle();
    /// For an old source that can come on in the middle of them.
    void senseAgain(ObjectId id);
    /// After them.
    void deliverLateWires();
    /// Puts what the sources hold now into the scene's Progress.
    void remember();
    /// Before the first step: that source's targets will never hear from it.
    void cutWiresOf(std::size_t levelIndex);

    /// Each comes before all that it feeds, except round a loop.
    const std::vector<Source>& sources() const { return _sources; }
    const std::vector<Wire>& wires() const { return _wires; }

private:
    void findSources();
    std::vector<RenderableObject*> targetsOf(const Source& source) const;
    void sortSources();
    void connect(Source& source);
    bool hasOnlyOldWires() const;
    void recall();
    void deliver(const Source& source, bool late);
    void updateDrives();

    PlatformerGameScene& _scene;
    std::vector<Source> _sources;
    std::vector<Wire> _wires;
    std::map<ObjectId, WireTarget*> _targets;
    bool _keepsOldRules = false;
};

} // namespace cogwick
