#pragma once

namespace cogwick {

class PlatformerGameScene;

// For scripts/cogwick_gdb.py, which finds objects by name in the scene that ran last. Nothing in
// the program reads it.
void showToDebugger(const PlatformerGameScene& scene);
void hideFromDebugger(const PlatformerGameScene& scene);

} // namespace cogwick
