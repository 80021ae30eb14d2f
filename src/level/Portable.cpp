#include "level/Portable.h"

#include "core/PlainText.h"
#include "image/ImageReader.h"
#include "import/Import.h"
#include "io/Encoding.h"
#include "level/Artwork.h"
#include "level/LevelDocument.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::uintmax_t largestArtMebibytes = 128;

/// `suits` is asked of "art/sky.png", "art/sky-2.png" and so on.
std::string artNameFor(const std::filesystem::path& name,
                       const std::function<bool(const std::string&)>& suits) {
    std::string path = "art/" + toUtf8(name.filename().string());
    for (int number = 2; !suits(path); ++number) {
        path = fmt::format("art/{}-{}{}", toUtf8(name.stem().string()), number,
                           name.extension().string());
    }
    return path;
}

class FileMover {
public:
    FileMover(const Level& level, const Schemas& schemas, const KeepFile& keep)
        : _artwork(level.artwork.get()), _keep(keep) {
        for (const EntitySchema* schema : schemas) {
            for (const FieldSpec& field : schema->fields) {
                if (field.kind == FieldKind::Image && !namesImage(field.key)) {
                    _imageKeys.push_back(field.key);
                }
            }
        }
    }

    /// Wherever they stand: in objects, tilesets, prefabs or their overrides.
    void moveImagesIn(Json& value, std::string_view key = "") {
        if (value.is_string() && namesImage(key)) {
            value = movedImage(value.get<std::string>());
        }
        for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
            moveImagesIn(*item, value.is_object() ? item.key() : "");
        }
    }

    std::string movedImage(std::string name) {
        std::ranges::replace(name, '\\', '/');
        const auto [known, isNew] =
            _moved.try_emplace(name, std::filesystem::path(name).filename().string());
        try {
            if (isNew && _artwork != nullptr) {
                checkImageFile(_artwork->source().image(_artwork->pathOf(name)));
                known->second = moved(_artwork->pathOf(name));
            }
        } catch (const ImageError&) {
            // The level's reader has warned of it. What is no image must not be passed on.
        }
        return known->second;
    }

    std::string moved(const std::filesystem::path& file) const {
        return _keep(file.filename(), _artwork->source().read(file, largestArtMebibytes));
    }

private:
    bool namesImage(std::string_view key) const {
        return std::ranges::any_of(_imageKeys,
                                   [&](std::string_view known) { return sameWord(key, known); });
    }

    const Artwork* _artwork;
    const KeepFile& _keep;
    std::vector<std::string_view> _imageKeys{"image"};
    std::map<std::string, std::string> _moved;
};

} // namespace

KeepFile keepAmong(CarriedFiles& files) {
    return [&files](const std::filesystem::path& name, std::string bytes) {
        std::string path = artNameFor(name, [&](const std::string& tried) {
            return !files.contains(tried) || *files.at(tried) == bytes;
        });
        files[path] = std::make_shared<const std::string>(std::move(bytes));
        return path;
    };
}

KeepFile keepInFolder(const std::filesystem::path& folder) {
    return [folder](const std::filesystem::path& name, const std::string& bytes) {
        std::error_code error;
        std::string path = artNameFor(name, [&](const std::string& tried) {
            return !exists(folder / tried, error) ||
                   (file_size(folder / tried, error) == bytes.size() &&
                    readFileStart(folder / tried, bytes.size()) == bytes);
        });
        if (!exists(folder / path, error)) {
            makeFolder((folder / path).parent_path());
            writeFileSafely(folder / path, bytes);
        }
        return path;
    };
}

Json portableLevel(const Level& level, const Schemas& schemas, const KeepFile& keep,
                   OwnMusic music) {
    Json json = parseJson(level.source, level.name);
    if (Problems none; recogniseFile(level.source, none).format != FileFormat::Native) {
        json = toJson(level);
    }
    if (level.route && !level.sourceAsWritten.empty()) {
        setMember(json, "route", *memberOf(parseJson(level.sourceAsWritten, level.name), "route"));
    }
    setMember(json, "$schema", nullptr);
    FileMover mover(level, schemas, keep);
    mover.moveImagesIn(json);
    Json* scene = memberOf(json, "scene");
    if (const std::string image = sceneFile(level.scene, "background"); !image.empty()) {
        setMember(*scene, "background", mover.movedImage(image));
    }
    if (!sceneFile(level.scene, "music").empty()) {
        const bool isKept = music == OwnMusic::Kept && !level.artwork->music().empty();
        setMember(*scene, "music", isKept ? Json(mover.moved(level.artwork->music())) : Json());
    }
    return json;
}

} // namespace cogwick
