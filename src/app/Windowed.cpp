#include "app/Windowed.h"

#include "platform/DataFiles.h"
#include "tools/Inspector.h"
#include "tools/editor/EditorScreen.h"

namespace cogwick {

Windowed::Windowed(const std::string& title, bool inspectorOpen, bool catchUp)
    : window(title),
      shell(window, {.userFolder = userFolder(),
                     .makeInspector =
                         [this, inspectorOpen] {
                             return std::make_unique<Inspector>(window.renderer(),
                                                                window.pixelRatio(), inspectorOpen);
                         },
                     .showEditor = showEditor,
                     .catchUp = catchUp}) {}

} // namespace cogwick
