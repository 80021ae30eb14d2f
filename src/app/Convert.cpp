#include "app/Commands.h"
#include "app/Files.h"
#include "app/Outputs.h"

namespace cogwick {

int convert(const Game& game, const ConvertOptions& options) {
    const std::filesystem::path file = findLevel(game, options.level.file);
    const ReadResult read = readAndReport(game, options.level);
    checkOutputs(inputsOf(file, read), {{.path = options.output, .isLevel = true}});

    writeLevel(file, read, options.output);
    return exitDone;
}

} // namespace cogwick
