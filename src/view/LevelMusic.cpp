#include "view/LevelMusic.h"

#include "cogwick/io/Diagnostic.h"
#include "level/Artwork.h"
#include "platform/Warning.h"

namespace cogwick {

void playMusicOf(const Level& level, Audio& audio) {
    const bool namesTune = level.scene.has("music") && !isFileName(level.scene.text("music"));
    const std::string& tune = level.scene.text(namesTune ? "music" : "theme");
    std::string own;
    try {
        if (level.artwork && !level.artwork->music().empty()) {
            own = level.artwork->source().read(level.artwork->music());
        }
    } catch (const FileError& error) {
        warn(error.what());
    }
    audio.playTune(tune == "none" ? "" : tune, std::move(own));
}

} // namespace cogwick
