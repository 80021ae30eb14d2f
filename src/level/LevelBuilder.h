#pragma once

#include "cogwick/level/Level.h"
#include "level/Artwork.h"
#include "level/LayerNames.h"
#include "level/TileGrid.h"
#include "level/ValueReader.h"

#include <map>
#include <unordered_map>

namespace cogwick {

/// Where the reader of each format puts what it finds. It enforces the rules that span objects,
/// so that an imported level obeys them as a native one does.
class LevelBuilder {
public:
    static constexpr std::size_t maxObjects = 200'000;

    /// Says where in the file an object's field came from.
    using PlaceOfField = std::function<Place(std::string_view key)>;

    /// The files that the level names are found in `source`, from `folder`.
    LevelBuilder(const Schemas& schemas, Problems& problems, const FileSource& source,
                 std::filesystem::path folder)
        : _schemas(schemas), _problems(problems), _source(source), _folder(std::move(folder)) {}

    Level& level() { return _level; }
    Problems& problems() { return _problems; }
    const Schemas& schemas() const { return _schemas; }
    const FileSource& source() const { return _source; }
    const std::filesystem::path& folder() const { return _folder; }
    const EntitySchema& schema(std::string_view type) const;
    bool hasName(const std::string& name) const { return _names.contains(name); }
    /// What to say of a name that no object has.
    std::string unknownName(std::string_view name) const;

    /// Calls `read` for each entry of the file's list of objects, then checks them as a whole.
    void readObjects(const JsonValue& list, const std::function<void(const JsonValue&)>& read);
    /// That check alone. `list` is what to blame for a missing Player.
    void finishObjects(const Place& list);
    /// `sound` is false if a field was refused. Such an object still claims its name and its role.
    void add(LevelObject object, bool sound, const Place& place, const PlaceOfField& placeOf);

    /// Some were left out for an error, so a name that none has may be no further mistake.
    void noteMissingObjects() { _lacksObjects = true; }

    /// Takes in the background and the music that the scene names, if they are files.
    void addSceneFiles(const PlaceOfField& placeOf);
    /// These come before the objects.
    void addTileset(FieldValues tileset, const Place& place);
    void addTile(FieldValues tile, const Place& place);
    /// Gives the level one, if it has none yet.
    Artwork& artwork();

    /// What the objects cover.
    RectF extent() const { return _extent.value_or(RectF{}); }
    /// Makes add() warn of objects that lie outside.
    void setBounds(const RectF& bounds);

private:
    struct Named {
        std::string path;
        std::string_view type;
        std::optional<std::size_t> index{}; ///< In the level. Nothing if it is faulty.
    };
    struct Reference {
        std::string name;
        const FieldSpec* field;
        Place place;
        std::optional<std::size_t> owner{}; ///< Likewise.
    };

    using TileGrids = std::map<std::string_view, TileGrid>; ///< By their fields' keys.

    /// A file that can't be used is only a warning, but one that is out of bounds is an error.
    void reportFile(const std::string& name, const std::optional<std::string>& fault,
                    const Place& place);
    void checkReferences();
    /// Empty if there is nothing wrong with it.
    std::string faultOf(const Reference& reference) const;
    const LevelObject* objectNamed(const std::string& name) const;
    void checkCrowding(const LevelObject& object, const Place& place);
    void claimName(const LevelObject& object, const Place& place, const PlaceOfField& placeOf);
    /// Only once they have been counted, since a short text can stand for too many.
    static TileGrids tileGridsOf(const LevelObject& object);
    // Each is false if a limit has been passed.
    bool countTiles(const LevelObject& object, const Place& place);
    bool countParts(const FieldValues& values, const TileGrids& grids, const Place& place);
    void checkArt(const LevelObject& object, const TileGrids& grids, const PlaceOfField& placeOf);

    const Schemas& _schemas;
    Problems& _problems;
    const FileSource& _source;
    std::filesystem::path _folder;
    std::shared_ptr<Artwork> _artwork;
    Level _level;
    bool _hasBounds = false;
    bool _lacksObjects = false;
    std::optional<RectF> _extent;
    std::optional<std::string> _playerPath;
    std::unordered_map<std::string, Named> _names;
    std::vector<std::string_view> _namesToSuggest; ///< The first keys of `_names`, in order.
    std::vector<Reference> _references;
    LayerNames _layers;
    std::unordered_map<std::int64_t, std::size_t> _crowds; ///< Objects by their square metre.
    std::size_t _parts = 0;
    std::size_t _tiles = 0;
};

} // namespace cogwick
