#include "ui/screens/Playing.h"

#include "ui/screens/EndingScreen.h"
#include "ui/screens/PlayScreen.h"

namespace cogwick {

void playLevel(Shell& shell, const ReadResult& read, LevelOrigin origin) {
    if (const std::shared_ptr<const Level> level = levelOrNotice(read, shell.notifier())) {
        origin.others = read.files;
        shell.behindCurtain(
            [&shell, level, origin] { shell.show<PlayScreen>(SessionDef{level}, origin); });
    }
}

void playStage(Shell& shell, const Stage& stage) {
    playLevel(shell, stage.pack->read(stage.level(), shell.game().catalogue),
              {.file = stage.level().file, .stage = stage, .source = stage.pack->source});
}

void playWhatFollows(Shell& shell, const Stage& stage) {
    if (const std::optional<Stage> next = stage.next()) {
        playStage(shell, *next);
    } else {
        shell.behindCurtain([&shell, pack = stage.pack] { shell.show<EndingScreen>(pack); });
    }
}

void skipStage(Shell& shell, const Stage& stage) {
    if (const std::optional<Stage> next = stage.next();
        next && !next->isUnlocked(shell.profile().save())) {
        shell.profile().addProgress({.opened = {next->level().saveName}});
    }
    playWhatFollows(shell, stage);
}

void playPlayground(Shell& shell, const Pack& pack) {
    const Pack::Entry& level = pack.playground.value();
    playLevel(shell, pack.read(level, shell.game().catalogue),
              {.file = level.file, .source = pack.source});
}

} // namespace cogwick
