#pragma once

#include "tools/editor/Editor.h"

namespace cogwick {

/// A dialog of pictures, from which an image or a tune is chosen. It walks through folders.
class FilePicker {
public:
    enum class Kind : std::uint8_t { Image, Music };
    /// Is given what the level should say: a path from its folder, or the name of a tune.
    using Use = std::function<void(const std::string& value)>;

    FilePicker(Editor& editor, Kind kind, Use use);

    Kind kind() const { return _kind; }
    const Use& use() const { return _use; }
    /// False once it has closed. One for music stays open after a choice, so that it can be heard.
    bool show(const DataFolders& data);

private:
    struct Entry {
        std::string label;
        std::string_view sprite{};          ///< For what is no image.
        std::filesystem::path path{};       ///< Empty for one of the game's tunes.
        std::shared_ptr<ImageFile> image{}; ///< Null until its turn to be decoded.
        Vec2 shape{1, 1};
    };

    void goTo(const std::filesystem::path& folder);
    void showPlaces(const DataFolders& data);
    /// True if it was clicked.
    bool showEntry(Entry& entry);
    void choose(const Entry& entry);

    Editor& _editor;
    Kind _kind;
    Use _use;
    std::filesystem::path _folder;
    std::vector<Entry> _entries;
    std::string _chosen;      ///< Its label.
    bool _hasDecoded = false; ///< In this frame.
    bool _isOpen = true;
};

/// By its extension. Nothing if it is neither.
std::optional<FilePicker::Kind> kindOfFile(const std::filesystem::path& file);

/// The path by which the level finds it. One from another folder is copied beside the level first,
/// so that the level keeps working when it is moved or packed. Throws FileError.
std::string takeInFile(const Editor& editor, const std::filesystem::path& file);

} // namespace cogwick
